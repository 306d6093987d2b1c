#pragma once

#include <vector>

namespace practice {

/// The capabilities that the CUDA kernel was compiled for: 750 stands for 7.5.
std::vector<int> cudaArchitectures();

/// Squares the values on the GPU. Returns null, or the reason why it could not.
const char* squareOnGpu(std::vector<float>& values);

} // namespace practice
