#pragma once

#include "core/source/Traits.h"

namespace tfw {

/// A library or a program that a checkout can make: a row of `native-products.json`, which explains the fields.
struct NativeProduct
{
    QString product{};
    QStringList targets{};
    QString main{};
    QStringList companions{};
    QString archive{};
    QStringList headers{};
    QString tree{};
    QStringList links{};
    QString proof{};
    QString model{};
    QStringList arguments{};
    bool isAlsoAlone = false;

    bool isLibrary() const { return !links.isEmpty(); }
};

/// One for each product that the checkout in `folder` has. Blocks.
QList<NativeProduct> nativeProductsOf(const Traits& traits, const QString& folder);

} // namespace tfw
