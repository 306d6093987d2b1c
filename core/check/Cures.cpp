#include "core/check/Cures.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/check/Checks.h"
#include "core/recipe/Defects.h"

namespace tfw {
namespace {

/// The other candidates that are not known to be unusable, best first.
Remedies othersOf(const QString& option, const Setup& setup, const std::function<bool(const QString&)>& isBetter)
{
    Remedies others;
    for (const Candidate& candidate : setup.settings.value(option).candidates) {
        if (candidate.value != setup.text(option) && candidate.verdict.fit != Fit::Unusable
            && isBetter(candidate.value))
            others.append(settingOf(option, candidate.value));
    }
    return others;
}

bool mayDoBetter(const Compiler& other, const Compiler& failed, Kind kind)
{
    const bool isKin = other.kind == failed.kind;
    switch (kind) {
    case Kind::ClangWarningAsError:
    case Kind::ToolchainTooNew:
    case Kind::CudaHostCompilerTooNew: return isKin && other.version < failed.version;
    case Kind::ToolchainTooOld: return isKin && other.version > failed.version;
    case Kind::ClangFlagsGivenToGcc: return other.isClang();
    default: return !isKin || other.version != failed.version;
    }
}

Remedies otherCompilers(Kind kind, const Setup& setup)
{
    const Compiler* failed = setup.localCompiler();
    return othersOf(key::compiler.id(), setup, [&](const QString& path) {
        return failed && mayDoBetter(*findBy(setup.machine.compilers, &Compiler::path, path), *failed, kind);
    });
}

/// The governor has tried fewer jobs by itself.
Remedies moreMemory(const Setup& setup)
{
    const Setting limit = setup.settings.value(key::memoryLimit.id());
    if (!limit.recommended || Key<Bytes>::decode(*limit.recommended) <= setup[key::memoryLimit])
        return {};
    return {settingOf(key::memoryLimit.id(), *limit.recommended)};
}

Remedies withoutCapability(const QString& line, const Setup& setup)
{
    const int refused = capture(line, R"((?:sm|compute)_(\d+))").toInt();
    QList<ComputeCapability> rest = setup[key::capabilities];
    const bool isChosen = rest.removeIf([refused](const ComputeCapability& one) { return one.number == refused; }) > 0;
    if (!isChosen || rest.isEmpty())
        return {};
    return {settingOf(key::capabilities.id(), capabilitiesText(rest))};
}

/// Those that a defect's row or a class of errors names.
Remedies namedCures(const FailureKind& kind, const Setup& setup)
{
    const Defect* defect = findBy(defects(), &Defect::id, kind.defect);
    if (!defect)
        return remediesFor({.flags = kind.flags, .settings = kind.settings}, setup);
    const bool hasFailedDespiteCure = findBy(defectsOf(setup), &Defect::id, defect->id) && isCured(*defect, setup);
    return hasFailedDespiteCure ? Remedies() : remediesFor(*defect, setup);
}

Remedies withoutXnnpackSet(const QString& line, const Setup& setup)
{
    const QString set = capture(line, R"(-m(avx\w+|amx))");
    const QString flag = "--define=xnn_enable_" + (set == "amx" ? QString("avx512amx") : set) + "=false";
    if (set.isEmpty() || setup[key::bazelFlags].contains(flag))
        return {};
    return {addingFlags(setup, {flag})};
}

template<typename Choice>
Remedies switchingTo(Key<Choice> option, Choice choice, const Setup& setup)
{
    if (!setup.applies(option) || setup[option] == choice)
        return {};
    return {settingOf(option.id(), nameOf(choice))};
}

Remedies usualCures(Kind kind, const QString& line, const Setup& setup)
{
    const auto any = [](const QString&) { return true; };
    switch (kind) {
    case Kind::XnnpackIsaUnsupported: return withoutXnnpackSet(line, setup);
    case Kind::OutOfMemory:
    case Kind::BazelJvmHeap: return moreMemory(setup);
    case Kind::GpuArchUnsupported: return withoutCapability(line, setup);
    case Kind::ClangWarningAsError:
    case Kind::SourceIncompatible:
    case Kind::FlagRejected:
    case Kind::ToolchainTooNew:
    case Kind::ToolchainTooOld:
    case Kind::CudaHostCompilerTooNew:
    case Kind::CompilerCrash:
    case Kind::ClangFlagsGivenToGcc:
    case Kind::CxxToolchainIncomplete: return otherCompilers(kind, setup);
    case Kind::BazelVersion: return othersOf(key::bazel.id(), setup, any) + rightBazel(setup);
    case Kind::PythonVersionUnsupported: return othersOf(key::python.id(), setup, any);
    case Kind::CudaVersionMismatch: return othersOf(key::cudaToolkit.id(), setup, any);
    case Kind::LinkTooLarge: return switchingTo(key::buildType, BuildType::Release, setup);
    case Kind::BadOptimizationFlags:
    case Kind::IllegalInstruction: return switchingTo(key::cpuTarget, CpuTarget::Native, setup);
    default: return {};
    }
}

} // namespace

Remedies curesFor(const Diagnosis& diagnosis, const Setup& setup)
{
    constexpr qsizetype mostCures = 3; // each costs a run of all the checks, and perhaps a compile
    Remedies general;
    for (const Finding& finding : checkSetup(setup)) {
        if (finding.kind == diagnosis.kind.id)
            general += finding.remedies;
    }
    general += usualCures(diagnosis.kind.id, diagnosis.line.text, setup);
    // A change of settings costs no download.
    std::stable_partition(general.begin(), general.end(),
                          [](const Remedy& one) { return std::holds_alternative<SetOptions>(one); });

    Remedies cures;
    for (const Remedy& remedy : namedCures(diagnosis.kind, setup) + general) {
        if (cures.size() < mostCures && !cures.contains(remedy) && isAcceptable(remedy, setup))
            cures.append(remedy);
    }
    return cures;
}

} // namespace tfw
