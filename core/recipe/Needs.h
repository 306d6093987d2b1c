#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// What a checkout asks of a machine.

/// A row of `python-packages.csv`: something that the build imports from the chosen Python.
struct Prerequisite
{
    QString package;
    Version below{};
    bool withoutDependencies = false;
    QString pin{}; ///< What the wheel itself requires of it: `~=1.19.2`.

    /// As pip takes it: `numpy<1.19`.
    QString requirement() const;
    bool isMetBy(const Python& python) const;
};

QList<Prerequisite> prerequisitesOf(const Checkout& checkout);

/// The Python versions that the checkout builds for.
VersionRange supportedPythons(const Checkout& checkout);
/// The newest of those.
Version wantedPython(const Checkout& checkout);

/// `GCC 7`
QString testedCompiler(const Checkout& checkout);

/// One sentence on the tools that the checkout asks for; empty if it asks for none.
QString needsOf(const Checkout& checkout);

/// Roughly what Bazel's working files come to.
Bytes diskNeedOf(const Setup& setup);

/// Whether the checkout's own flags ask for an lld from this machine.
bool linksWithLld(const Setup& setup);

} // namespace tfw
