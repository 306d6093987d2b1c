#include "core/machine/Apple.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QFileInfo>

namespace tfw {
namespace {

/// Empty if the program fails.
QString answerOf(const Host& host, const QString& program, const QStringList& arguments)
{
    return outputOf({host.path(program), arguments}).value_or(QString()).trimmed();
}

bool isKernelFlagSet(const Host& host, const QString& name)
{
    return answerOf(host, "/usr/sbin/sysctl", {"-n", name}) == "1";
}

Version commandLineToolsVersion(const Host& host)
{
    const QString receipt = answerOf(host, "/usr/sbin/pkgutil", {"--pkg-info=com.apple.pkg.CLTools_Executables"});
    return minorOf(versionIn(capture(receipt, "^version: (.*)")));
}

void readDeveloperTools(Apple& apple, const Host& host)
{
    // An upgrade of macOS can leave the choice and take the tools away. Without them, xcrun would open a dialog.
    const QString folder = answerOf(host, "/usr/bin/xcode-select", {"--print-path"});
    if (folder.isEmpty() || !QFileInfo::exists(folder + "/usr/bin"))
        return;
    apple.developerFolder = folder;
    if (folder.endsWith(".app/Contents/Developer")) {
        apple.tools = DeveloperTools::Xcode;
        apple.toolsVersion = versionIn(capture(answerOf(host, "/usr/bin/xcodebuild", {"-version"}), "^Xcode (.*)"));
    } else {
        apple.tools = DeveloperTools::CommandLineTools;
        apple.toolsVersion = commandLineToolsVersion(host);
    }

    const Output clang = run({host.path("/usr/bin/xcrun"), {"clang", "--version"}}).value_or(Output());
    apple.needsLicense = clang.exitCode != 0 && (clang.out + clang.err).contains("license");
    apple.clang = versionIn(capture(clang.out, "^Apple .* version (.*)"));
    apple.sdk = answerOf(host, "/usr/bin/xcrun", {"--sdk", "macosx", "--show-sdk-path"});
    apple.sdkVersion = versionIn(answerOf(host, "/usr/bin/xcrun", {"--sdk", "macosx", "--show-sdk-version"}));
}

/// The first of `folders` that has `program` in it; empty if none has.
QString firstHolding(const QStringList& folders, const QString& program)
{
    for (const QString& folder : folders) {
        if (folder.startsWith('/') && isProgram(folder + '/' + program))
            return folder;
    }
    return {};
}

void readPackages(Apple& apple, const Host& host)
{
    const QStringList prefixes{host.environment.value("HOMEBREW_PREFIX"), host.path("/opt/homebrew"),
                               host.path("/usr/local")};
    apple.homebrew = firstHolding(prefixes, "bin/brew");
    const QString ofMacPorts = host.path("/opt/local/libexec/gnubin");
    apple.gnuCoreutils = firstHolding({apple.homebrew + "/opt/coreutils/libexec/gnubin", ofMacPorts}, "realpath");
}

} // namespace

std::optional<Apple> probeApple(const Host& host)
{
    if (!isProgram(host.path("/usr/bin/sw_vers")))
        return std::nullopt;
    Apple apple{.macOs = versionIn(answerOf(host, "/usr/bin/sw_vers", {"-productVersion"}))};
    // What a translated program starts is translated too.
    apple.isTranslated = isKernelFlagSet(host, "sysctl.proc_translated");
    apple.isAppleSilicon = apple.isTranslated || isKernelFlagSet(host, "hw.optional.arm64");
    readDeveloperTools(apple, host);
    readPackages(apple, host);
    return apple;
}

} // namespace tfw
