#include "practice/kernels/registry.h"

namespace practice {
namespace {

using Element = PRACTICE_ELEMENT;

/// Horner's rule against a sum of powers, at -2.
template<std::size_t Terms>
struct Polynomial
{
    static bool agrees()
    {
        const auto coefficients = testValues<Element, Terms>(5);
        const Element x = -2;
        Element fast = 0;
        Element plain = 0;
        Element power = 1;
        for (std::size_t i = 0; i < Terms; ++i) {
            fast = fast * x + coefficients[Terms - 1 - i];
            plain += coefficients[i] * power;
            power *= x;
        }
        return fast == plain;
    }
};

[[maybe_unused]] const bool registered = registerSizes<Polynomial>("polynomial", std::make_index_sequence<16>());

} // namespace
} // namespace practice
