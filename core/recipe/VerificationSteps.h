#pragma once

#include "core/machine/Python.h"
#include "core/source/Traits.h"
#include "core/steps/Step.h"

namespace tfw {

/// How to try a wheel in a throw-away venv, after a build or by itself.
struct Tryout
{
    Python python{};
    QString scratch{};
    Environment environment{};
    QString smokeTest{};
    Traits traits{};       ///< Of the wheel's release.
    QString wheelFolder{}; ///< Where its requirements may lie too.
    ProofTerms terms{};
    bool hasCudaExtra = false;    ///< Its CUDA libraries come from pip.
    bool borrowsPackages = false; ///< The venv may use what that Python has installed.
};

/// Install, Requirements and Import.
QList<Step> verificationSteps(const Tryout& tryout);

} // namespace tfw
