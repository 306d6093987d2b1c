// Squares a number in a session.
#include "tensorflow/core/framework/attr_value.pb.h"
#include "tensorflow/core/public/session.h"

#include <iostream>

int main()
{
    tensorflow::GraphDef graph;
    const auto add = [&graph](const char* operation, const char* typeAttribute) {
        tensorflow::NodeDef* node = graph.add_node();
        node->set_name(operation);
        node->set_op(operation);
        (*node->mutable_attr())[typeAttribute].set_type(tensorflow::DT_FLOAT);
        return node;
    };
    add("Placeholder", "dtype");
    add("Square", "T")->add_input("Placeholder");

    tensorflow::Tensor input(tensorflow::DT_FLOAT, tensorflow::TensorShape());
    input.scalar<float>()() = 3;
    std::vector<tensorflow::Tensor> outputs;
    tensorflow::Session* session = tensorflow::NewSession(tensorflow::SessionOptions());
    if (!session || !session->Create(graph).ok()
        || !session->Run({{"Placeholder", input}}, {"Square"}, {}, &outputs).ok()) {
        std::cout << "error: the session did not run\n";
        return 1;
    }
    const float squared = outputs[0].scalar<float>()();
    std::cout << "3 * 3 = " << squared << '\n';
    return squared == 9 ? 0 : 1;
}
