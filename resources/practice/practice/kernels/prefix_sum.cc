#include "practice/kernels/registry.h"

#include <numeric>

namespace practice {
namespace {

using Element = PRACTICE_ELEMENT;

/// A prefix sum in logarithmically many passes.
template<std::size_t Size>
struct PrefixSum
{
    static bool agrees()
    {
        auto fast = testValues<Element, Size>(6);
        auto plain = fast;
        for (std::size_t stride = 1; stride < Size; stride *= 2) {
            const auto before = fast;
            for (std::size_t i = stride; i < Size; ++i)
                fast[i] += before[i - stride];
        }
        std::partial_sum(plain.begin(), plain.end(), plain.begin());
        return fast == plain;
    }
};

[[maybe_unused]] const bool registered = registerSizes<PrefixSum>("prefix_sum", std::make_index_sequence<48>());

} // namespace
} // namespace practice
