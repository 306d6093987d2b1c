#include "core/check/Cures.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/check/Checks.h"
#include "core/check/Trials.h"

namespace tfw {

namespace {

/// The best other candidate that is not known to be unusable.
std::optional<Remedy> anotherOf(const QString& option, const Setup& setup,
                                const std::function<bool(const QString&)>& isBetter)
{
    for (const Candidate& candidate : setup.settings.value(option).candidates) {
        if (candidate.value != setup.text(option) && candidate.verdict.fit != Fit::Unusable
            && isBetter(candidate.value))
            return Remedy{option, candidate.value};
    }
    return std::nullopt;
}

std::optional<Remedy> anotherCompiler(const QString& kind, const Setup& setup)
{
    const Compiler* failed = setup.localCompiler();
    if (!failed)
        return std::nullopt;
    return anotherOf(key::compiler.id(), setup, [&](const QString& path) {
        const Compiler& other = *findBy(setup.machine.compilers, &Compiler::path, path);
        const bool isKin = other.kind == failed->kind;
        if (kind == "toolchain-too-new" || kind == "cuda-host-compiler-too-new")
            return isKin && other.version < failed->version;
        if (kind == "toolchain-too-old")
            return isKin && other.version > failed->version;
        return kind == "clang-flags-given-to-gcc" ? other.isClang() : !isKin || other.version != failed->version;
    });
}

std::optional<Remedy> moreMemory(const Setup& setup)
{
    const Setting limit = setup.settings.value(key::memoryLimit.id());
    if (limit.recommended && Key<Bytes>::decode(*limit.recommended) > setup[key::memoryLimit])
        return Remedy{key::memoryLimit.id(), *limit.recommended};
    return std::nullopt; // the governor has tried fewer jobs by itself
}

std::optional<Remedy> withoutCapability(const QString& line, const Setup& setup)
{
    const int refused = capture(line, R"((?:sm|compute)_(\d+))").toInt();
    QList<ComputeCapability> rest = setup[key::capabilities];
    const bool isChosen = rest.removeIf([refused](const ComputeCapability& one) { return one.number == refused; }) > 0;
    return isChosen && !rest.isEmpty() ? std::optional(Remedy{key::capabilities.id(), capabilitiesText(rest)})
                                       : std::nullopt;
}

QStringList curingFlags(const QString& kind, const QString& line)
{
    if (const QString warning = capture(line, R"(\[-Werror,-W([\w-]+)\])");
        kind == "clang-warning-as-error" && !warning.isEmpty())
        return {"--copt=-Wno-error=" + warning, "--host_copt=-Wno-error=" + warning};
    if (const QString set = capture(line, R"(-m(avx\w+|amx))"); kind == "xnnpack-isa-unsupported" && !set.isEmpty())
        return {"--define=xnn_enable_" + (set == "amx" ? QString("avx512amx") : set) + "=false"};
    return {};
}

} // namespace

std::optional<Remedy> cureFor(const QString& kind, const QString& line, const Setup& setup)
{
    for (const Finding& finding : checkSetup(setup)) {
        if (finding.kind == kind && finding.remedy)
            return finding.remedy;
    }
    if (const QStringList flags = curingFlags(kind, line);
        !flags.isEmpty() && !setup[key::bazelFlags].contains(flags.first()))
        return addingFlags(setup, flags);
    if (kind == "out-of-memory" || kind == "bazel-jvm-heap")
        return moreMemory(setup);
    if (kind == "gpu-arch-unsupported")
        return withoutCapability(line, setup);
    if (QStringList{"toolchain-too-new", "toolchain-too-old", "cuda-host-compiler-too-new", "compiler-crash",
                    "clang-flags-given-to-gcc", "cxx-toolchain-incomplete"}
            .contains(kind))
        return anotherCompiler(kind, setup);
    if (kind == "bazel-version")
        return anotherOf(key::bazel.id(), setup, [](const QString&) { return true; });
    if (kind == "link-too-large" && setup[key::buildType] == BuildType::Debug)
        return Remedy{key::buildType.id(), nameOf(BuildType::Release)};
    if ((kind == "bad-optimization-flags" || kind == "illegal-instruction") && setup.applies(key::cpuTarget)
        && setup[key::cpuTarget] != CpuTarget::Native)
        return Remedy{key::cpuTarget.id(), nameOf(CpuTarget::Native)};
    return std::nullopt;
}

} // namespace tfw
