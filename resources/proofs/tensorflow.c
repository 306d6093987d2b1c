// Squares a number in a session.
#include "tensorflow/c/c_api.h"

#include <stdio.h>

int main(void)
{
    TF_Status* status = TF_NewStatus();
    TF_Graph* graph = TF_NewGraph();
    TF_OperationDescription* node = TF_NewOperation(graph, "Placeholder", "x");
    TF_SetAttrType(node, "dtype", TF_FLOAT);
    const TF_Output x = {TF_FinishOperation(node, status), 0};
    node = TF_NewOperation(graph, "Square", "square");
    TF_AddInput(node, x);
    const TF_Output square = {TF_FinishOperation(node, status), 0};

    TF_Tensor* input = TF_AllocateTensor(TF_FLOAT, NULL, 0, sizeof(float));
    *(float*)TF_TensorData(input) = 3;
    TF_Tensor* output = NULL;
    TF_Session* session = TF_NewSession(graph, TF_NewSessionOptions(), status);
    if (TF_GetCode(status) == TF_OK)
        TF_SessionRun(session, NULL, &x, &input, 1, &square, &output, 1, NULL, 0, NULL, status);
    if (TF_GetCode(status) != TF_OK) {
        printf("error: %s\n", TF_Message(status));
        return 1;
    }
    const float squared = *(float*)TF_TensorData(output);
    printf("TensorFlow %s: 3 * 3 = %g\n", TF_Version(), squared);
    return squared == 9 ? 0 : 1;
}
