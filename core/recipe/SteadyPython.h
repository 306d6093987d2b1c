#pragma once

#include "core/recipe/Setup.h"
#include "core/steps/WriteFiles.h"

/// Bazel compiles everything again when a variable of its actions changes, and upstream puts the path of Python into
/// them. So the actions get a folder whose name stays the same, and which leads to whichever Python is chosen.
namespace tfw {

/// False where the user wants upstream's commands as they are.
bool hasSteadyPython(const Setup& setup);
/// The search path of the build, with that folder in the place of the Python's own.
QString steadyBuildPath(const Setup& setup);
/// For the rc file, after upstream's lines. Only the rules that configure the build still see the real paths.
QStringList steadyPythonLines(const Setup& setup);
void addSteadyPython(WriteFiles& step, const Setup& setup);

} // namespace tfw
