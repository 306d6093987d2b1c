// Runs the model that is named as the argument, which triples its input.
#if __has_include("tensorflow/lite/c/c_api.h")
#include "tensorflow/lite/c/c_api.h"
#else
#include "tensorflow/lite/experimental/c/c_api.h"
#endif

#include <stdio.h>

int main(int argc, char** argv)
{
    const int shape[] = {2};
    const float input[] = {1, 3};
    float output[] = {0, 0};
    TfLiteModel* model = argc > 1 ? TfLiteModelCreateFromFile(argv[1]) : NULL;
    TfLiteInterpreter* interpreter = model ? TfLiteInterpreterCreate(model, NULL) : NULL;
    if (!interpreter || TfLiteInterpreterResizeInputTensor(interpreter, 0, shape, 1) != kTfLiteOk
        || TfLiteInterpreterAllocateTensors(interpreter) != kTfLiteOk
        || TfLiteTensorCopyFromBuffer(TfLiteInterpreterGetInputTensor(interpreter, 0), input, sizeof input) != kTfLiteOk
        || TfLiteInterpreterInvoke(interpreter) != kTfLiteOk
        || TfLiteTensorCopyToBuffer(TfLiteInterpreterGetOutputTensor(interpreter, 0), output, sizeof output)
               != kTfLiteOk) {
        puts("error: the model did not run");
        return 1;
    }
    printf("3 * (1, 3) = (%g, %g)\n", output[0], output[1]);
    return output[0] == 3 && output[1] == 9 ? 0 : 1;
}
