#pragma once

#include "core/recipe/Plan.h"
#include "core/source/Project.h"

namespace tfw {

/// How to try a wheel in a throw-away venv, after a build or by itself.
struct Tryout
{
    QString python{};
    Version pythonVersion{};
    QString scratch{};
    Environment environment{};
    Project project{};
    Version release{};             ///< Of the wheel.
    QString wheelFolder{};         ///< Where its requirements may lie too.
    QStringList borrowedFolders{}; ///< Of packages that the venv may use instead of installing them.
    bool hasCudaExtra = false;     ///< Its CUDA libraries come from pip.
    bool isForGpu = false;
    QStringList fallbackFolders{}; ///< Of packages to borrow if pip cannot install the requirements.
};

/// Install, Requirements and Import.
QList<Step> verificationSteps(const Tryout& tryout);
/// With the wheel's path in the place of the placeholder.
Command withWheel(Command command, const QString& wheel);

} // namespace tfw
