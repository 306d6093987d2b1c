#include "core/base/Locations.h"
#include "core/base/Redaction.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/check/Checks.h"
#include "core/recipe/Optimization.h"

namespace tfw {

namespace {

/// Whether the hosts answer, and with what, shows in the Fetch step.
void checkRoute(Checker& checker)
{
    const Setup& setup = checker.setup;
    const Platform platform = setup.platform();
    if (!checker.checkout.mayDownload)
        return;
    const bool hasSupplies = !checker.checkout.lastTools.bazel.isEmpty() || !setup[key::distdir].isEmpty()
                             || !setup[key::repositoryCache].isEmpty();
    if (!platform.malformedProxy.isEmpty())
        checker.add(
            {.kind = Kind::NetworkUnreachable,
             .severity = Severity::Warning,
             .message =
                 Tr::tr("%1 is not an address that Bazel can use for its downloads.").arg(platform.malformedProxy),
             .fix = Tr::tr("Write it as http://host:port.")});
    else if (platform.isOffline && !hasSupplies)
        checker.add(
            {.kind = Kind::NetworkUnreachable,
             .severity = Severity::Warning,
             .message = Tr::tr(
                 "This machine has neither a default route nor a proxy, and the build downloads its dependencies."),
             .fix = Tr::tr("Connect it, or supply them in a download cache or a folder of archives.")});
}

void checkSharing(Checker& checker)
{
    const Setup& setup = checker.setup;
    const QString flags = joinWords(setup[key::bazelFlags]);
    if (withoutSecrets(flags) != flags)
        checker.add(
            {.kind = Kind::SecretInProfile,
             .severity = Severity::Warning,
             .message = Tr::tr(
                 "These flags seem to hold a password or token, which would be saved with the profile and the run."),
             .fix = Tr::tr("Move it to ~/.netrc or ~/.bazelrc."),
             .option = key::bazelFlags.id()});
    if (!setup.sharesCache() || !setup.applies(key::cpuTarget))
        return;
    const QString warning =
        Tr::tr("-march=native means other code on each CPU, and a shared cache cannot tell them apart.");
    if ((optimizationFlags(setup).join(' ') + flags).contains("=native"))
        checker.add({.kind = Kind::NativeInSharedCache,
                     .severity = Severity::Warning,
                     .message = warning,
                     .fix = Tr::tr("Name the CPU or its instruction sets instead."),
                     .option = key::cpuTarget.id()});
    else if (setup[key::cpuTarget] == CpuTarget::Native || setup[key::optFlags].contains("-march=native"))
        checker.add({.kind = Kind::NativeInSharedCache,
                     .severity = Severity::Note,
                     .message = warning,
                     .fix = Tr::tr("It is spelled out as this CPU's instruction sets."),
                     .option = key::cpuTarget.id()});
}

} // namespace

void checkNetwork(Checker& checker)
{
    checkRoute(checker);
    checkSharing(checker);
}

} // namespace tfw
