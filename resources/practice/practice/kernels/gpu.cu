#include "practice/kernels/gpu.h"

namespace practice {
namespace {

__global__ void square(float* values, unsigned count)
{
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < count)
        values[index] *= values[index];
}

} // namespace

std::vector<int> cudaArchitectures()
{
#ifdef __CUDA_ARCH_LIST__
    return {__CUDA_ARCH_LIST__};
#else
    return {}; // nvcc tells from CUDA 11.5
#endif
}

const char* squareOnGpu(std::vector<float>& values)
{
    const unsigned count = values.size();
    const size_t bytes = count * sizeof(float);
    float* device = nullptr;
    cudaError_t status = cudaMalloc(&device, bytes);
    if (status == cudaSuccess)
        status = cudaMemcpy(device, values.data(), bytes, cudaMemcpyHostToDevice);
    if (status == cudaSuccess) {
        square<<<count / 256 + 1, 256>>>(device, count);
        status = cudaGetLastError();
    }
    if (status == cudaSuccess)
        status = cudaMemcpy(values.data(), device, bytes, cudaMemcpyDeviceToHost);
    cudaFree(device);
    return status == cudaSuccess ? nullptr : cudaGetErrorString(status);
}

} // namespace practice
