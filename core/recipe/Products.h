#pragma once

#include "core/recipe/Setup.h"
#include "core/steps/Step.h"

namespace tfw {

/// What makes one product differ from another: what Bazel builds, and what happens afterwards.
struct ProductRecipe
{
    QStringList targets{};
    QList<Step> steps{};
    QString events{}; ///< Where those steps expect Bazel's build events, if they need them.
};

/// What the steps of any product are given.
struct ProductTerms
{
    QString scratch{};
    Environment environment{};
    ProofTerms target{};
};

ProductRecipe productRecipe(const Setup& setup, const ProductTerms& terms);

/// `TensorFlow Lite C library`
QString titleOf(Product product);

} // namespace tfw
