#pragma once

#include "core/recipe/Setup.h"

/// The judgements that both rank what is installed and, for what is chosen, become findings.
namespace tfw {

Verdict judge(const Python& python, const Setup& setup);
Verdict judge(const Compiler& compiler, const Setup& setup);
Verdict judge(const Bazel& bazel, const Setup& setup);
Verdict judge(const CudaToolkit& toolkit, const Setup& setup);
Verdict judge(const CudaLibrary& library, const Setup& setup);
Verdict judge(const Rocm& rocm, const Setup& setup);
/// The note does not name the capability, so that one can serve for several.
Verdict judge(const ComputeCapability& capability, const Setup& setup);
Verdict judge(const InstructionSet& set, const Setup& setup);

/// Whether the checkout tells nvcc to take this compiler whatever its version.
bool overrulesNvcc(const Compiler& compiler, const Setup& setup);

/// Whether it has the version and the headers for the checkout, whatever packages it lacks.
bool suitsAsBase(const Python& python, const Checkout& checkout);
/// A distribution's Python.h includes others in /usr/include, where a toolchain's compiler does not look.
bool lacksSystemHeadersFor(const Python& python, const Compiler& compiler, const Setup& setup);
/// The best of those to make a venv from; null if there is none.
const Python* bestBasePython(const Setup& setup);

/// The kinds of tool of which this machine has none that fits.
struct Shortfall
{
    bool python = false;
    bool compiler = false;
};

Shortfall shortfallOf(const Setup& setup);

/// The version to download, if the checkout names one and the chosen Bazel is not as good; otherwise null.
Version missingBazel(const Setup& setup);

} // namespace tfw
