#include "core/base/Tr.h"
#include "core/check/Checks.h"

namespace tfw {
namespace {

void checkDeveloperTools(Checker& checker, const Apple& apple)
{
    if (apple.tools == DeveloperTools::None) {
        checker.add({.kind = Kind::XcodeNotConfigured,
                     .severity = Severity::Error,
                     .message = Tr::tr("This Mac has neither Xcode nor its command-line tools, so nothing compiles."),
                     .fix = Tr::tr("Install Xcode from the App Store, and choose it:"),
                     .remedies = {RunByHand{"sudo xcode-select -s /Applications/Xcode.app"}}});
    } else if (apple.needsLicense) {
        checker.add({.kind = Kind::XcodeNotConfigured,
                     .severity = Severity::Error,
                     .message = Tr::tr("Xcode's license has not been agreed to, so none of its tools runs."),
                     .fix = Tr::tr("Read it and agree:"),
                     .remedies = {RunByHand{"sudo xcodebuild -license"}}});
    }
}

void checkRosetta(Checker& checker, const Apple& apple)
{
    if (!apple.isTranslated)
        return;
    checker.add({.kind = Kind::UnderRosetta,
                 .severity = Severity::Warning,
                 .message = Tr::tr("Rosetta runs tfwizard, so the build will be slow, and its result will be for Intel "
                                   "Macs and not for this one's Apple silicon."),
                 .fix = Tr::tr("Build tfwizard anew with the Homebrew of /opt/homebrew, in a native shell:"),
                 .remedies = {RunByHand{"arch -arm64 /bin/zsh"}}});
}

bool findsGnuToolsFirst(const QStringList& folders)
{
    for (const QString& folder : folders) {
        if (folder.endsWith("/gnubin"))
            return true;
        if (folder == "/bin" || folder == "/usr/bin")
            return false;
    }
    return false;
}

void checkGnuCoreutils(Checker& checker, const Apple& apple)
{
    const Setup& setup = checker.setup;
    QStringList folders = setup[key::buildPath].split(':', Qt::SkipEmptyParts);
    const bool isInstalled = !apple.gnuCoreutils.isEmpty();
    if (!checker.checkout.has(Trait::RunsGnuRealpath) || (isInstalled && findsGnuToolsFirst(folders)))
        return;
    // Other targets may not reach the rule that runs it.
    const Severity severity = setup.buildsWheel() ? Severity::Error : Severity::Warning;
    if (!isInstalled) {
        checker.add({.kind = Kind::ToolMissing,
                     .severity = severity,
                     .message = Tr::tr("GNU coreutils is not installed, so the build would stop with \"realpath: "
                                       "illegal option\"."),
                     .fix = Tr::tr("Install it:"),
                     .remedies = {RunByHand{"brew install coreutils"}}});
        return;
    }
    folders.removeAll(apple.gnuCoreutils);
    folders.prepend(apple.gnuCoreutils);
    checker.add({.kind = Kind::ToolMissing,
                 .severity = severity,
                 .message = Tr::tr("The build's PATH does not have GNU coreutils before Apple's, so the build would "
                                   "stop with \"realpath: illegal option\"."),
                 .fix = Tr::tr("Put %1 first.").arg(apple.gnuCoreutils),
                 .option = key::buildPath.id(),
                 .remedies = {settingOf(key::buildPath.id(), folders.join(':'))}});
}

} // namespace

void checkMac(Checker& checker)
{
    const std::optional<Apple>& apple = checker.setup.machine.apple;
    if (!apple)
        return;
    checkDeveloperTools(checker, *apple);
    checkRosetta(checker, *apple);
    checkGnuCoreutils(checker, *apple);
}

} // namespace tfw
