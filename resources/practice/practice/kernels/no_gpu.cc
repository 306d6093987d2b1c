#include "practice/kernels/gpu.h"

namespace practice {

std::vector<int> cudaArchitectures()
{
    return {};
}

const char* squareOnGpu(std::vector<float>& /*values*/)
{
    return "this wheel was built without CUDA";
}

} // namespace practice
