#pragma once

#include "core/recipe/Products.h"

namespace tfw {

/// Builds a library or a program, saves it whole, and proves it by using nothing but what was saved.
ProductRecipe nativeRecipe(const NativeProduct& product, const Setup& setup, const ProductTerms& terms);

} // namespace tfw
