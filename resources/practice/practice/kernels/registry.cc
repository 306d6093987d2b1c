#include "practice/kernels/registry.h"

namespace practice {

std::vector<Kernel>& kernels()
{
    static std::vector<Kernel> all;
    return all;
}

int testValue(std::size_t index)
{
    return static_cast<int>((index * 2654435761U >> 7U) % 9) - 4;
}

} // namespace practice
