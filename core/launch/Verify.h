#pragma once

#include "core/machine/Machine.h"
#include "core/wheel/Proof.h"
#include "core/wheel/Wheel.h"

namespace tfw {

/// Trying and installing a wheel apart from any build. All of it blocks.
struct VerifyRequest
{
    QString wheel;
    QString python{};             ///< Empty for any that fits.
    bool borrowsPackages = false; ///< The venv may use what that Python has installed.
    QString compareWith{};        ///< A Python whose installed package is timed too.
};

struct VerifyResult
{
    Wheel wheel;
    Proof proof{};
    QString comparison{};
};

/// Fails only if the file is no wheel, or the request cannot be met.
Result<VerifyResult> verifyWheel(const VerifyRequest& request, const Host& host, const Task& task = {});

/// The venvs and conda environments that the wheel installs into, or with `anyKind` all such interpreters.
QList<Python> pythonsFitting(const Wheel& wheel, const Machine& machine, bool anyKind);
/// Those that have the package of this wheel installed, in any version.
QList<Python> pythonsHaving(const Wheel& wheel, const Machine& machine);
/// Replaces an installed one of the same version too. Refuses anything but a venv or a conda environment.
Result<> installWheel(const QString& wheel, const QString& python, const Host& host, const Task& task = {});

} // namespace tfw
