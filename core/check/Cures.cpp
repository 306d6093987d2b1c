#include "core/check/Cures.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/check/Checks.h"
#include "core/log/Diagnosis.h"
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

Remedies excusingWarning(const QString& line, const Setup& setup)
{
    const QString warning = capture(line, R"(\[-Werror,-W([\w-]+)\])");
    const QStringList flags{"--copt=-Wno-error=" + warning, "--host_copt=-Wno-error=" + warning};
    if (warning.isEmpty() || setup[key::bazelFlags].contains(flags.first()))
        return {};
    return {addingFlags(setup, flags)};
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
    switch (kind) {
    case Kind::ClangWarningAsError: return excusingWarning(line, setup);
    case Kind::XnnpackIsaUnsupported: return withoutXnnpackSet(line, setup);
    case Kind::OutOfMemory:
    case Kind::BazelJvmHeap: return moreMemory(setup);
    case Kind::GpuArchUnsupported: return withoutCapability(line, setup);
    case Kind::ToolchainTooNew:
    case Kind::ToolchainTooOld:
    case Kind::CudaHostCompilerTooNew:
    case Kind::CompilerCrash:
    case Kind::ClangFlagsGivenToGcc:
    case Kind::CxxToolchainIncomplete: return otherCompilers(kind, setup);
    case Kind::BazelVersion: return othersOf(key::bazel.id(), setup, [](const QString&) { return true; });
    case Kind::LinkTooLarge: return switchingTo(key::buildType, BuildType::Release, setup);
    case Kind::BadOptimizationFlags:
    case Kind::IllegalInstruction: return switchingTo(key::cpuTarget, CpuTarget::Native, setup);
    default: return {};
    }
}

} // namespace

std::optional<Remedy> cureFor(Kind kind, const QString& line, const Setup& setup)
{
    Remedies remedies;
    for (const Diagnosis& diagnosis : diagnoseText(line).diagnoses) {
        if (const Defect* defect = findBy(defects(), &Defect::id, diagnosis.kind.defect))
            remedies += remediesFor(*defect, setup);
    }
    for (const Finding& finding : checkSetup(setup)) {
        if (finding.kind == kind)
            remedies += finding.remedies;
    }
    remedies += usualCures(kind, line, setup);
    // A change of settings costs no download.
    std::ranges::stable_partition(remedies, [](const Remedy& one) { return std::holds_alternative<SetOptions>(one); });
    const auto cure = std::ranges::find_if(remedies, [&](const Remedy& one) { return isAcceptable(one, setup); });
    return cure == remedies.end() ? std::nullopt : std::optional(*cure);
}

} // namespace tfw
