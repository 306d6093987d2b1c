#pragma once

#include "core/recipe/Setup.h"

namespace tfw {

/// How the user gets packages into a Python. The system's is left alone: they go into a new venv.

/// One for this release that holds no environment yet.
QString defaultEnvironmentFolder(const Setup& setup);
/// What the user can type.
QString installCommand(const Python& python, const Setup& setup, const QStringList& pipArguments);
/// An environment that tfwizard makes or fills, and that command.
Remedies installing(const Python& python, const Setup& setup, const QStringList& pipArguments);
/// The words that lead up to that command.
QString installAdvice(const Python& python, const QString& ordinarily);

/// Up to 3.8, Python.h includes crypt.h, which conda-forge's compilers no longer bring. This links the one of a conda
/// environment's libxcrypt to where they find it.
Command cryptHeaderLink(const QString& python);

} // namespace tfw
