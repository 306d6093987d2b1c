#pragma once

#include "core/recipe/Setup.h"
#include "core/steps/Step.h"

namespace tfw {

/// What makes one product differ from another: what Bazel builds, and what happens afterwards.
struct ProductRecipe
{
    QStringList targets{};
    QList<Step> steps{};
};

/// What the steps of any product are given.
struct ProductTerms
{
    QString scratch{};
    Environment environment{};
    ProofTerms target{};
};

ProductRecipe productRecipe(const Setup& setup, const ProductTerms& terms);

} // namespace tfw
