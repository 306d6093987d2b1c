#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_kernel.h"

namespace {

class Triple : public tensorflow::OpKernel
{
public:
    using OpKernel::OpKernel;

    void Compute(tensorflow::OpKernelContext* context) override
    {
        tensorflow::Tensor* output = nullptr;
        OP_REQUIRES_OK(context, context->allocate_output(0, context->input(0).shape(), &output));
        output->flat<float>() = context->input(0).flat<float>() * 3.0F;
    }
};

REGISTER_OP("Triple").Input("x: float").Output("y: float");
REGISTER_KERNEL_BUILDER(Name("Triple").Device(tensorflow::DEVICE_CPU), Triple);

} // namespace
