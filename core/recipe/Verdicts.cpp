#include "core/recipe/Verdicts.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Tr.h"
#include "core/recipe/Installing.h"
#include "core/recipe/Needs.h"

namespace tfw {
namespace {

/// Looks `version` of `subject` up in `known-bad.csv`.
std::optional<Verdict> knownBad(const QString& subject, const Version& version, const QString& title,
                                const Setup& setup)
{
    static const QList<CsvRow> table = csvTable("known-bad");
    for (const CsvRow& row : table) {
        const bool releaseFits = row["releases"].isEmpty()
                                 || (setup.checkout.is(Trait::TensorFlow) && setup.checkout.within(row["releases"]));
        const bool cudaFits =
            row["with_cuda"].isEmpty()
            || (setup.uses(Accelerator::Cuda) && VersionRange::parse(row["with_cuda"]).contains(setup.cudaVersion()));
        if (row["subject"] != subject || !releaseFits || !cudaFits
            || !VersionRange::parse(row["versions"]).contains(version))
            continue;
        const bool certain = row["certain"] == "yes";
        const QString note =
            certain ? Tr::tr("%1 cannot be built with %2: %3.") : Tr::tr("%1 may not build with %2: %3.");
        return Verdict{certain ? Fit::Unusable : Fit::Untested,
                       note.arg(setup.checkout.title(), title, tableText(row["reason"])), row["kind"]};
    }
    return std::nullopt;
}

Verdict untested(const Checkout& checkout, const QString& chosen, const QString& tested)
{
    return {Fit::Untested, Tr::tr("%1 was tested with %2, not %3.").arg(checkout.title(), tested, chosen),
            "untested-combination", Tr::tr("It often works. If the build fails, try %1.").arg(tested)};
}

Verdict withFix(Verdict verdict, const QString& fix)
{
    verdict.fix = fix;
    return verdict;
}

std::optional<Verdict> judgePythonVersion(const Python& python, const Checkout& checkout)
{
    const VersionRange supported = supportedPythons(checkout);
    const Version version = minorOf(python.version);
    if (supported.contains(version) || (version == Version(2, 7) && checkout.tested.acceptsPython2))
        return std::nullopt;
    const QString wanted = "Python " + supported.toText();
    const bool isNext = !supported.last.isNull() && version == Version(3, supported.last.minorVersion() + 1);
    if (checkout.hermeticPythons.isEmpty()
        && (isNext || (checkout.era > checkout.tested.version && version > supported.first)))
        return untested(checkout, "Python " + version.toString(), wanted);
    return Verdict{Fit::Unusable,
                   Tr::tr("%1 needs %2, and this is %3.").arg(checkout.title(), wanted, version.toString()),
                   "python-version-unsupported", Tr::tr("Choose or install %1.").arg(wanted)};
}

std::optional<Verdict> judgeAddonsPython(const Python& python, const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    const InstalledTensorFlow* imported = findBy(setup.machine.tensorFlows, &InstalledTensorFlow::python, python.path);
    const Version version = imported && !imported->version.isNull() ? imported->version : python.tensorFlowVersion();
    const QString wanted = checkout.tested.tensorFlow.toString();
    if (version.isNull()) {
        return Verdict{
            Fit::Unusable, Tr::tr("Addons is built against an installed TensorFlow, and this Python has none."),
            "python-package-missing",
            installAdvice(python,
                          Tr::tr("Install TensorFlow %1 into it, or choose the Python that has it.").arg(wanted)),
            installCommand(python, setup, {"tensorflow==" + wanted + ".*"})};
    }
    if (minorOf(version) == checkout.tested.tensorFlow)
        return std::nullopt;
    const Version matching = addonsReleaseFor(version);
    return Verdict{checkout.acceptedTensorFlow.contains(version) ? Fit::Untested : Fit::Unusable,
                   Tr::tr("The ops of %1 are made for TensorFlow %2, and this Python has %3.")
                       .arg(checkout.title(), wanted, version.toString()),
                   "abi-mismatch",
                   matching.isNull()
                       ? Tr::tr("No Addons release is made for that TensorFlow. Install TensorFlow %1.").arg(wanted)
                       : Tr::tr("Check out Addons %1, which matches it.").arg(matching.toString())};
}

/// Only nvcc restricts its host compiler.
std::optional<Verdict> judgeAsCudaHost(const Compiler& compiler, const Setup& setup)
{
    const bool clangMayDoItAll = compiler.isClang() && setup.checkout.asks("TF_CUDA_CLANG")
                                 && setup.profile.values().value(key::cudaCompiler.id()) != nameOf(CudaCompiler::Nvcc);
    if (!setup.uses(Accelerator::Cuda) || setup.cudaVersion().isNull() || clangMayDoItAll)
        return std::nullopt;
    const CudaLimits limits = setup.cudaLimits();
    const Version newest = compiler.isClang() ? limits.newestClang : limits.newestGcc;
    if (VersionRange{{}, newest}.contains(compiler.version))
        return std::nullopt;
    const QString wanted = Compiler{.path = {}, .kind = compiler.kind, .version = newest}.title();
    const QString package =
        (compiler.isClang() ? QString("clang-") : QString("g++-")) + QString::number(newest.majorVersion());
    return Verdict{Fit::Unusable,
                   Tr::tr("CUDA %1 accepts at most %2 as its host compiler, not %3.")
                       .arg(setup.cudaVersion().toString(), wanted, compiler.title()),
                   "cuda-host-compiler-too-new", Tr::tr("Choose or install %1.").arg(wanted),
                   "sudo apt install " + package};
}

} // namespace

Verdict judge(const Python& python, const Setup& setup)
{
    if (!python.problem.isEmpty())
        return {Fit::Unusable, python.problem, "python-not-found",
                Tr::tr("Choose another interpreter, or repair this one.")};
    const Checkout& checkout = setup.checkout;
    const auto version = judgePythonVersion(python, checkout);
    if (version && version->fit == Fit::Unusable)
        return *version;
    if (!python.hasHeaders && checkout.needsPythonHeaders()) {
        return {Fit::Unusable, Tr::tr("%1 has no development headers (Python.h).").arg(python.path),
                "python-headers-missing", Tr::tr("Install them."),
                QString("sudo apt install python%1-dev").arg(minorOf(python.version).toString())};
    }
    const auto addons =
        checkout.has(Trait::ExtendsInstalledTensorFlow) ? judgeAddonsPython(python, setup) : std::nullopt;
    return addons.value_or(version.value_or(Verdict()));
}

Verdict judge(const Compiler& compiler, const Setup& setup)
{
    if (!compiler.problem.isEmpty())
        return {Fit::Unusable, compiler.problem, "cxx-toolchain-incomplete", Tr::tr("Choose another compiler.")};
    const QString major = QString::number(compiler.version.majorVersion());
    if (!compiler.compilesCxx) {
        return {Fit::Unusable,
                Tr::tr("%1 cannot compile C++: its C++ front end or standard headers are missing.").arg(compiler.path),
                "cxx-toolchain-incomplete",
                compiler.isClang() ? Tr::tr("Install the libstdc++ headers of the newest GCC on this machine.")
                                   : Tr::tr("Install the matching g++."),
                compiler.isClang() ? QString() : "sudo apt install g++-" + major};
    }
    if (const auto asHost = judgeAsCudaHost(compiler, setup))
        return *asHost;
    const Checkout& checkout = setup.checkout;
    if (const auto bad = knownBad(nameOf(compiler.kind), compiler.version, compiler.title(), setup))
        return withFix(*bad, checkout.tested.compiler.isNull()
                                 ? Tr::tr("Choose another compiler.")
                                 : Tr::tr("Choose or install %1.").arg(testedCompiler(checkout)));
    const bool isTested = compiler.isClang() == checkout.tested.usesClang
                          && compiler.version.majorVersion() == checkout.tested.compiler.majorVersion();
    if (isTested || checkout.tested.compiler.isNull() || compiler.kind == CompilerKind::AppleClang)
        return {};
    return untested(checkout, compiler.title(), testedCompiler(checkout));
}

Verdict judge(const Bazel& bazel, const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    const Version wanted = checkout.wantedBazel;
    const QString wantedText = "Bazel " + (wanted.isNull() ? checkout.acceptedBazel.toText() : wanted.toString());
    const QString fix =
        Tr::tr("Download %1 on the Resources page or with `tfwizard-cli bazel`, or name one that you have.")
            .arg(wantedText.trimmed());
    if (!bazel.problem.isEmpty())
        return {Fit::Unusable, bazel.problem, "bazel-version", fix};
    if (bazel.isBazelisk && wanted.isNull())
        return {Fit::Untested, Tr::tr("Bazelisk will download a Bazel, which needs a network."), "bazel-version", fix};
    if (bazel.isBazelisk || (!wanted.isNull() && bazel.version == wanted))
        return {};
    if (bazel.version.isNull())
        return {Fit::Untested, Tr::tr("%1 does not tell its version.").arg(bazel.path), "bazel-version", fix};

    const bool hasLimits = !checkout.acceptedBazel.last.isNull();
    if (hasLimits ? checkout.acceptedBazel.contains(bazel.version) : wanted.isNull())
        return {};
    const bool isClose = bazel.version.majorVersion() == wanted.majorVersion() || !checkout.is(Trait::TensorFlow);
    if (!hasLimits && isClose)
        return untested(checkout, "Bazel " + bazel.version.toString(), wantedText);
    const QString needed = hasLimits ? "Bazel " + checkout.acceptedBazel.toText() : wantedText;
    return {Fit::Unusable,
            Tr::tr("%1 needs %2, and %3 is %4.").arg(checkout.title(), needed, bazel.path, bazel.version.toString()),
            "bazel-version", fix};
}

Verdict judge(const CudaToolkit& toolkit, const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    if (!toolkit.problem.isEmpty())
        return {Fit::Unusable, toolkit.problem, "cuda-not-found",
                Tr::tr("Choose another toolkit, or reinstall this one.")};
    const QString title = "CUDA " + toolkit.version.toString();
    const QString tested = "CUDA " + checkout.tested.cuda.toString();
    if (const auto bad = knownBad("cuda", toolkit.version, title, setup))
        return withFix(*bad, Tr::tr("Choose or install %1.").arg(tested));
    if (checkout.is(Trait::TensorFlow) && !toolkit.missingParts.isEmpty()) {
        return {Fit::Unusable, Tr::tr("The toolkit in %1 lacks %2.").arg(toolkit.path, toolkit.missingParts.join(", ")),
                "cuda-not-found", Tr::tr("Install the whole toolkit, with its development libraries.")};
    }
    return checkout.tested.cuda.isNull() || checkout.tested.cuda.isPrefixOf(toolkit.version)
               ? Verdict()
               : untested(checkout, title, tested);
}

Verdict judge(const CudaLibrary& library, const Setup& setup)
{
    const Version wanted = setup.checkout.tested.cudnn;
    if (library.kind != CudaLibraryKind::Cudnn || wanted.isNull())
        return {};
    const QString title = "cuDNN " + library.version.toString();
    const QString tested = "cuDNN " + wanted.toString();
    if (const auto bad = knownBad("cudnn", library.version, title, setup))
        return withFix(*bad, Tr::tr("Choose or install %1.").arg(tested));
    return library.version.majorVersion() == wanted.majorVersion() ? Verdict()
                                                                   : untested(setup.checkout, title, tested);
}

Verdict judge(const Rocm& rocm, const Setup& setup)
{
    if (!rocm.problem.isEmpty())
        return {Fit::Unusable, rocm.problem, "rocm-not-found", Tr::tr("Choose the folder above bin/hipcc.")};
    if (!rocm.missingParts.isEmpty()) {
        return {Fit::Unusable, Tr::tr("The ROCm in %1 lacks %2.").arg(rocm.path, rocm.missingParts.join(", ")),
                "rocm-not-found", Tr::tr("Install AMD's rocm-dev and rocm-libs packages, which hold them all.")};
    }
    const QList<Version>& tested = setup.checkout.tested.rocm;
    if (tested.isEmpty() || tested.contains(minorOf(rocm.version)))
        return {};
    return untested(setup.checkout, "ROCm " + minorOf(rocm.version).toString(),
                    "ROCm " + VersionRange{tested.first(), tested.last()}.toText());
}

Verdict judge(const ComputeCapability& capability, const Setup& setup)
{
    const auto refuse = [](const QString& note, const QString& fix) {
        return Verdict{Fit::Unusable, note, "gpu-arch-unsupported", fix};
    };

    const QList<int> supported = setup.cudaLimits().capabilities;
    const KnownCapability* known = findBy(knownCapabilities(), &KnownCapability::number, capability.number);
    if (!known && !supported.contains(capability.number))
        return refuse(Tr::tr("No GPU has it."), Tr::tr("It may be a CUDA version. Look the card up by its name."));
    if (!supported.isEmpty() && !supported.contains(capability.number)) {
        return refuse(
            Tr::tr("CUDA %1 cannot build for it.").arg(setup.cudaVersion().toString()),
            capability.number < supported.first()
                ? Tr::tr("Leave it out, or use an older CUDA.")
                : Tr::tr("Use a newer CUDA, or build PTX for an older capability, which newer cards can run."));
    }
    const Compiler* clang = setup[key::cudaCompiler] == CudaCompiler::Clang ? setup.localCompiler() : nullptr;
    if (clang && known && clang->isClang() && clang->version.majorVersion() < known->firstClang)
        return refuse(Tr::tr("%1 cannot build for it.").arg(clang->title()),
                      Tr::tr("Use Clang %1 or later, or nvcc.").arg(known->firstClang));
    if (setup.checkout.is(Trait::TensorFlow) && !setup.checkout.hasHermeticCuda()
        && (capability.number >= 100 || capability.isArchSpecific))
        return refuse(Tr::tr("%1 takes only capabilities of two digits.").arg(setup.checkout.title()),
                      Tr::tr("Use compute_90, whose PTX newer cards can run."));
    return {};
}

Verdict judge(const InstructionSet& set, const Setup& setup)
{
    const Compiler* compiler = setup.localCompiler();
    if (!compiler || compiler->version.isNull()
        || compiler->version.majorVersion() >= (compiler->isClang() ? set.firstClang : set.firstGcc))
        return {};
    return {Fit::Unusable, Tr::tr("%1 does not know %2.").arg(compiler->title(), set.id.toUpper()),
            "bad-optimization-flags", Tr::tr("Leave it out, or use a newer compiler.")};
}

bool suitsAsBase(const Python& python, const Checkout& checkout)
{
    return python.problem.isEmpty() && judgePythonVersion(python, checkout).value_or(Verdict()).fit != Fit::Unusable
           && (python.hasHeaders || !checkout.needsPythonHeaders());
}

const Python* bestBasePython(const Setup& setup)
{
    for (const QString& path : QStringList{setup[key::python]}
                                   + mapped(setup.settings.value(key::python.id()).candidates, &Candidate::value)) {
        const Python* python = findBy(setup.machine.pythons, &Python::path, path);
        if (python && python->canMakeVenv && python->version >= Version(3) && suitsAsBase(*python, setup.checkout))
            return python;
    }
    return nullptr;
}

Shortfall shortfallOf(const Setup& setup)
{
    const auto isUsable = [&](const Compiler& compiler) { return judge(compiler, setup).fit != Fit::Unusable; };
    return {setup.applies(key::python)
                && std::ranges::none_of(setup.machine.pythons,
                                        [&](const Python& python) {
                                            return python.answer != Python::Answer::Given
                                                   || suitsAsBase(python, setup.checkout);
                                        }),
            setup.usesLocalCompiler() && std::ranges::none_of(setup.machine.compilers, isUsable)};
}

Version missingBazel(const Setup& setup)
{
    return setup.bazel() && judge(*setup.bazel(), setup).fit == Fit::Good ? Version() : setup.checkout.wantedBazel;
}

} // namespace tfw
