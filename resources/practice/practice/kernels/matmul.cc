#include "practice/kernels/registry.h"

namespace practice {
namespace {

using Element = PRACTICE_ELEMENT;

/// A square matrix product whose inner loop is unrolled.
template<std::size_t Size>
struct Matmul
{
    using Matrix = std::array<Element, Size * Size>;

    template<std::size_t... K>
    static Element dot(const Element* row, const Element* column, std::index_sequence<K...> /*terms*/)
    {
        return (... + (row[K] * column[K * Size]));
    }

    static bool agrees()
    {
        const Matrix left = testValues<Element, Size * Size>(1);
        const Matrix right = testValues<Element, Size * Size>(2);
        Matrix fast{};
        Matrix plain{};
        for (std::size_t i = 0; i < Size; ++i) {
            for (std::size_t j = 0; j < Size; ++j) {
                fast[i * Size + j] = dot(&left[i * Size], &right[j], std::make_index_sequence<Size>());
                for (std::size_t k = 0; k < Size; ++k)
                    plain[i * Size + j] += left[i * Size + k] * right[k * Size + j];
            }
        }
        return fast == plain;
    }
};

[[maybe_unused]] const bool registered = registerSizes<Matmul>("matmul", std::make_index_sequence<56>());

} // namespace
} // namespace practice
