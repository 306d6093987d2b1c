#include "practice/library/practice.h"

#include "practice/kernels/registry.h"

#include <algorithm>

int practice_kernel_count()
{
    return static_cast<int>(practice::kernels().size());
}

int practice_wrong_kernels()
{
    const auto& all = practice::kernels();
    return static_cast<int>(std::count_if(all.begin(), all.end(), [](const auto& one) { return !one.agrees(); }));
}
