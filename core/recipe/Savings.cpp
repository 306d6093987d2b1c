#include "core/recipe/Savings.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/recipe/Optimization.h"

namespace tfw {
namespace {

/// Bazel 6 always compiles tools apart.
bool canShareConfiguration(const Setup& setup)
{
    return setup.bazelVersion() < Version(6);
}

QString ownFlagsOf(const Setup& setup)
{
    return (setup[key::bazelFlags] + setup.profile.importedRc).join('\n');
}

/// Whether the user's own flags may make code that cannot run here as a tool: for another system, or instrumented.
bool mayBuildForeignCode(const Setup& setup)
{
    static const QString foreign = R"((--(?:cpu|platforms|fat_apk_cpu)\b|-fsanitize|-fprofile)"
                                   R"(|--config[=\s](?:android|ios|elinux|rbe|cross|macos_arm|[amt]san|ubsan)))";
    return !capture(ownFlagsOf(setup), foreign).isEmpty() || !setup[key::remoteExecutor].isEmpty()
           || !setup.crossConfig().isEmpty();
}

bool makesCodeForThisMachine(const Setup& setup)
{
    const QStringList machineFlags = captureAll(setup[key::bazelFlags].join('\n'), R"(^--(?:copt|cxxopt)[=\n](-m.*))");
    return runsHere(optimizationFlags(setup) + machineFlags, setup) && !mayBuildForeignCode(setup);
}

/// GCC first collects its garbage at 256 MB, which most of TensorFlow's sources just pass. Later releases need more
/// memory as it is, and Clang collects none.
bool gainsFromLargerHeap(const Setup& setup)
{
    const Compiler* compiler = setup.localCompiler();
    return compiler && !compiler->isClang() && setup.bazelVersion() < Version(6) && setup.uses(Accelerator::Cpu)
           && !mayBuildForeignCode(setup);
}

bool sharesConfigurationItself(const Checkout& checkout)
{
    return !capture(checkout.bazelrc, R"(^build(?::linux)? (--distinct_host_configuration=false))").isEmpty();
}

} // namespace

bool sharesToolConfiguration(const Setup& setup)
{
    return setup[key::savings] && canShareConfiguration(setup) && makesCodeForThisMachine(setup);
}

QList<Saving> savingsOf(const Setup& setup)
{
    if (!setup[key::savings])
        return {};
    QList<Saving> savings;
    if (sharesToolConfiguration(setup)) {
        savings.append({Tr::tr("The build's own tools share their compiles with the result."),
                        {"--distinct_host_configuration=false"}});
    } else if (!canShareConfiguration(setup)) {
        // LLVM's generators run for long, and a GPU build runs its compiler of kernels thousands of times.
        const QString flag = setup.uses(Accelerator::Cpu)
                                 ? QString("--host_per_file_copt=.*,-llvm@-O0,-U_FORTIFY_SOURCE")
                                 : QString("--host_copt=-O1");
        savings.append({Tr::tr("The build's own tools are compiled with less optimization."), {flag}});
    }
    if (setup.platform().cpu.system == OperatingSystem::Linux && !mayBuildForeignCode(setup))
        savings.append({Tr::tr("Libraries are compiled only as position-independent code."), {"--force_pic"}});
    // The tools run under the chosen interpreter either way. Bazel only files them under another version.
    if (setup.checkout.hasPython2Tools && VersionRange::parse("0.25-3").contains(setup.bazelVersion())) {
        savings.append({Tr::tr("Nothing is compiled a second time for tools that are marked as Python 2."),
                        {"--incompatible_py3_is_default=false", "--incompatible_py2_outputs_are_suffixed=false"}});
    }
    if (gainsFromLargerHeap(setup)) {
        savings.append({Tr::tr("GCC tidies its memory less often."),
                        {"--per_file_copt=^//tensorflow@--param=ggc-min-heapsize=524288"}});
    }
    return savings;
}

QStringList toolSafetyFlags(const Setup& setup)
{
    const bool isNeeded = canShareConfiguration(setup) && sharesConfigurationItself(setup.checkout)
                          && !runsHere(optimizationFlags(setup), setup);
    return isNeeded ? QStringList{"--distinct_host_configuration=true"} : QStringList();
}

} // namespace tfw
