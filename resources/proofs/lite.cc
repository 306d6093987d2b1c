// Runs the model that is named as the argument, which triples its input.
#include "tensorflow/lite/interpreter.h"
#include "tensorflow/lite/kernels/register.h"
#include "tensorflow/lite/model.h"

#include <cstdio>

int main(int argc, char** argv)
{
    const auto model = tflite::FlatBufferModel::BuildFromFile(argv[argc - 1]);
    const tflite::ops::builtin::BuiltinOpResolver operations;
    std::unique_ptr<tflite::Interpreter> interpreter;
    if (!model || tflite::InterpreterBuilder(*model, operations)(&interpreter) != kTfLiteOk
        || interpreter->AllocateTensors() != kTfLiteOk) {
        std::puts("error: the model did not load");
        return 1;
    }
    interpreter->typed_input_tensor<float>(0)[0] = 3;
    if (interpreter->Invoke() != kTfLiteOk)
        return 1;
    const float tripled = interpreter->typed_output_tensor<float>(0)[0];
    std::printf("3 * 3 = %g\n", tripled);
    return tripled == 9 ? 0 : 1;
}
