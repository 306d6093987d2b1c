#include "practice/kernels/registry.h"

#include <algorithm>

namespace practice {
namespace {

using Element = PRACTICE_ELEMENT;

/// An odd-even sorting network whose passes are unrolled.
template<std::size_t Size>
struct Sort
{
    using Values = std::array<Element, Size>;

    template<std::size_t Index>
    static void order(Values& values)
    {
        if constexpr (Index + 1 < Size) {
            const Element low = std::min(values[Index], values[Index + 1]);
            values[Index + 1] = std::max(values[Index], values[Index + 1]);
            values[Index] = low;
        }
    }

    template<std::size_t... Pair>
    static void pass(Values& values, std::index_sequence<Pair...> /*pairs*/)
    {
        (order<2 * Pair>(values), ...);
        (order<2 * Pair + 1>(values), ...);
    }

    static bool agrees()
    {
        Values fast = testValues<Element, Size>(7);
        Values plain = fast;
        for (std::size_t i = 0; i <= Size / 2; ++i)
            pass(fast, std::make_index_sequence<Size / 2 + 1>());
        std::sort(plain.begin(), plain.end());
        return fast == plain;
    }
};

[[maybe_unused]] const bool registered = registerSizes<Sort>("sort", std::make_index_sequence<40>());

} // namespace
} // namespace practice
