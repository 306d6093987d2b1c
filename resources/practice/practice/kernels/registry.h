#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace practice {

/// One fixed-size kernel. `agrees` runs it and compares the result with a plain loop's.
struct Kernel
{
    std::string name;
    bool (*agrees)();
};

std::vector<Kernel>& kernels();

/// Registers `Family<1>` to `Family<sizeof...(Index)>`. The count sets the weight of a compile.
template<template<std::size_t> class Family, std::size_t... Index>
bool registerSizes(const std::string& name, std::index_sequence<Index...> /*sizes*/)
{
    (kernels().push_back({name + '/' + std::to_string(Index + 1), &Family<Index + 1>::agrees}), ...);
    return true;
}

/// A repeatable whole number from -4 to 4, so that every element type computes exactly.
int testValue(std::size_t index);

template<typename Element, std::size_t Size>
std::array<Element, Size> testValues(std::size_t seed)
{
    std::array<Element, Size> values{};
    for (std::size_t i = 0; i < Size; ++i)
        values[i] = static_cast<Element>(testValue(seed + i));
    return values;
}

} // namespace practice
