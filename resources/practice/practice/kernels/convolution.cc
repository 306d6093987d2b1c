#include "practice/kernels/registry.h"

namespace practice {
namespace {

using Element = PRACTICE_ELEMENT;

/// A one-dimensional convolution whose taps are unrolled.
template<std::size_t Taps>
struct Convolution
{
    static constexpr std::size_t length = 64;

    template<std::size_t... K>
    static Element at(const Element* signal, const Element* filter, std::index_sequence<K...> /*taps*/)
    {
        return (... + (signal[K] * filter[Taps - 1 - K]));
    }

    static bool agrees()
    {
        const auto signal = testValues<Element, length + Taps>(3);
        const auto filter = testValues<Element, Taps>(4);
        std::array<Element, length> fast{};
        std::array<Element, length> plain{};
        for (std::size_t i = 0; i < length; ++i)
            fast[i] = at(&signal[i], filter.data(), std::make_index_sequence<Taps>());
        for (std::size_t k = 0; k < Taps; ++k) {
            for (std::size_t i = 0; i < length; ++i)
                plain[i] += signal[i + k] * filter[Taps - 1 - k];
        }
        return fast == plain;
    }
};

[[maybe_unused]] const bool registered = registerSizes<Convolution>("convolution", std::make_index_sequence<96>());

} // namespace
} // namespace practice
