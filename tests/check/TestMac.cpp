#include "core/machine/Probes.h"
#include "tests/support/Builds.h"
#include "tests/support/Makings.h"
#include "tests/support/StandIns.h"

#include <QJsonDocument>

namespace tfw::test {

/// It starts with Apple silicon, Xcode 16.2, Homebrew and GNU coreutils.
class StandInMac : public StandInMachine
{
public:
    StandInMac()
    {
        QFile::remove(root + "/proc/cpuinfo");
        kernel({"hw.optional.arm64"});
        program("sw_vers", "echo 15.3.1");
        choose(xcode);
        program("xcodebuild", "echo Xcode 16.2; echo Build version 16C5032a");
        program("clang", "echo 'Apple clang version 16.0.0 (clang-1600.0.26.6)'");
        program("xcrun", "case $* in *-path) echo /SDKs/MacOSX15.2.sdk;; *sdk-version) echo 15.2;; *) exec " + root
                             + "/usr/bin/clang;; esac");
        program("rsync", {});
        putScript(root + "/opt/homebrew/bin/brew", {});
        putScript(gnubin + "/realpath", {});
        python("3.11.2", {"setuptools-69.0", "wheel-0.42"});
        bazel("6.5.0");
    }

    void program(const QString& name, const QString& body) const { putScript(root + "/usr/bin/" + name, body); }

    /// The names for which `sysctl` answers 1.
    void kernel(const QStringList& flags) const
    {
        putScript(root + "/usr/sbin/sysctl",
                  "[ $1 = -n ] || exec printf 'hw.ncpu: 8\\nhw.memsize: 17179869184\\nhw.optional.arm64: 1\\n'\n"
                  "case ' "
                      + flags.join(' ') + " ' in *\" $2 \"*) echo 1;; *) exit 1;; esac");
    }

    void choose(const QString& developerFolder) const
    {
        put(developerFolder + "/usr/bin/clang");
        program("xcode-select", "echo " + developerFolder);
    }

    Apple apple() const { return askAll(discoverProbes(host())).apple.value(); }
    Setup building(const QString& version, const QStringList& choices = {}) const
    {
        return setup(standInTensorFlow(version), choices);
    }

    const QString xcode = root + "/Applications/Xcode.app/Contents/Developer";
    const QString gnubin = root + "/opt/homebrew/opt/coreutils/libexec/gnubin";
};

class TestMac : public QObject
{
    Q_OBJECT

private slots:
    void linuxIsNoMac() { QVERIFY(!toJson(askAll(discoverProbes(StandInMachine().host()))).contains("apple")); }

    void probeShowsWhatAMacHas()
    {
        const StandInMac mac;
        const Environment there{{"TFWIZARD_SYSTEM_ROOT", mac.root}};
        const QJsonObject expected{{"macos", "15.3.1"},
                                   {"apple_silicon", true},
                                   {"rosetta", false},
                                   {"developer_tools", "xcode"},
                                   {"developer_tools_version", "16.2"},
                                   {"developer_folder", mac.xcode},
                                   {"needs_license", false},
                                   {"sdk", "/SDKs/MacOSX15.2.sdk"},
                                   {"sdk_version", "15.2"},
                                   {"clang", "16.0.0"},
                                   {"homebrew", mac.root + "/opt/homebrew"},
                                   {"gnu_coreutils", mac.gnubin}};
        QCOMPARE(QJsonDocument::fromJson(cli({"probe", "--json"}, there).out.toUtf8())["apple"].toObject(), expected);
        VERIFY_HAS(cli({"probe"}, there).out.simplified(),
                   "macOS 15.3.1 Apple silicon Xcode 16.2 " + mac.xcode + " SDK 15.2 /SDKs/MacOSX15.2.sdk Homebrew");
    }

    void findsTheCommandLineToolsAndMacPortsOnIntel()
    {
        const StandInMac mac;
        mac.kernel({});
        mac.choose(mac.root + "/Library/Developer/CommandLineTools");
        putScript(mac.root + "/usr/sbin/pkgutil",
                  "echo package-id: com.apple.pkg.CLTools_Executables; echo version: 14.3.1.0.1.1683849156");
        QFile::remove(mac.root + "/opt/homebrew/bin/brew");
        const QString realpath = putScript(mac.root + "/opt/local/libexec/gnubin/realpath", {});
        const Apple apple = mac.apple();
        QVERIFY(!apple.isAppleSilicon);
        QCOMPARE(apple.tools, DeveloperTools::CommandLineTools);
        QCOMPARE(apple.toolsVersion, Version(14, 3));
        QCOMPARE(apple.homebrew, QString());
        QCOMPARE(apple.gnuCoreutils, parentOf(realpath));
    }

    void aReadyMacNeedsNoChoice()
    {
        const StandInMac mac;
        const Setup setup = mac.building("2.16.1");
        QCOMPARE(problemsOf(setup), QStringList());
        QVERIFY(setup[key::buildPath].contains(mac.gnubin + ':' + systemPath));
        QVERIFY(!mac.building("2.12.0")[key::buildPath].contains(mac.gnubin));
    }

    void verifyTakesAWheelForThisMac()
    {
        const StandInMac mac;
        const auto verdict = [&](const QString& platform) {
            const QString wheel =
                makeWheel(newFolder(), "tensorflow", "2.16.1", {{"tensorflow/__init__.py", put(newFolder() + "/a.py")}},
                          "cp27-cp27m-" + platform);
            const Output output = cli({"verify", wheel}, {{"TFWIZARD_SYSTEM_ROOT", mac.root}});
            return output.out + output.err;
        };
        VERIFY_HAS(verdict("linux_aarch64"), "this is macOS on aarch64");
        VERIFY_HAS(verdict("macosx_10_15_x86_64"), "this is macOS on aarch64");
        VERIFY_HAS(verdict("macosx_12_0_arm64"), "No Python");
    }

    void withoutDeveloperTools_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("never installed") << "echo 'unable to get active developer directory' >&2; exit 2";
        QTest::newRow("lost in an upgrade") << "echo /Library/Developer/CommandLineTools";
    }

    void withoutDeveloperTools()
    {
        QFETCH(QString, answer);
        const StandInMac mac;
        mac.program("xcode-select", answer);
        mac.program("xcrun", "touch " + mac.root + "/dialog");
        const Finding finding = findingOf(mac.building("2.16.1"), "xcode-not-configured");
        VERIFY_HAS(finding.message, "neither Xcode nor");
        VERIFY_HAS(finding.command(), "xcode-select");
        QVERIFY(!QFile::exists(mac.root + "/dialog"));
    }

    void anUnacceptedLicenseIsAnError()
    {
        const StandInMac mac;
        mac.program("xcrun", "echo 'You have not agreed to the Xcode license agreements.' >&2; exit 69");
        const Setup setup = mac.building("2.16.1");
        QCOMPARE(problemsOf(setup), QStringList{"error:xcode-not-configured"});
        QCOMPARE(findingOf(setup, "xcode-not-configured").command(), "sudo xcodebuild -license");
    }

    void rosettaIsAWarning()
    {
        const StandInMac mac;
        mac.kernel({"sysctl.proc_translated"});
        QVERIFY(mac.apple().isAppleSilicon);
        QCOMPARE(problemsOf(mac.building("2.16.1")), QStringList{"warning:under-rosetta"});
    }

    void gnuCoreutilsMustBeInstalledFrom213()
    {
        const StandInMac mac;
        QFile::remove(mac.gnubin + "/realpath");
        QCOMPARE(findingOf(mac.building("2.13.0"), "tool-missing").command(), "brew install coreutils");
        QVERIFY(!problemsOf(mac.building("2.12.0")).join(' ').contains("tool-missing"));
    }

    void gnuCoreutilsMustComeBeforeApples()
    {
        const StandInMac mac;
        const Setup late = mac.building("2.16.1", {"build_path=/usr/bin:/bin:" + mac.gnubin});
        QCOMPARE(problemsOf(late), QStringList{"error:tool-missing"});
        const Remedy cure = settingOf(key::buildPath.id(), mac.gnubin + ":/usr/bin:/bin");
        QVERIFY(findingOf(late, "tool-missing").automaticRemedy() == cure);
        QCOMPARE(problemsOf(mac.building("2.16.1", {"build_path=/own/bin:" + mac.gnubin + ":/bin"})), QStringList());
    }
};

const bool addedMac = addTest<TestMac>();

} // namespace tfw::test

#include "TestMac.moc"
