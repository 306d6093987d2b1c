#include "core/system/darwin/Decoding.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestDarwin : public QObject
{
    Q_OBJECT

    /// As KERN_PROCARGS2 answers, with `|` for each zero byte.
    static os::LaunchWords decoded(std::int32_t count, std::string words)
    {
        std::ranges::replace(words, '|', '\0');
        return os::decodeLaunchWords(std::string(reinterpret_cast<const char*>(&count), sizeof count) + words);
    }

private slots:
    void tellsArgumentsFromTheEnvironment()
    {
        const os::LaunchWords words = decoded(3, "/usr/bin/cc|||||cc||A=argument|TMPDIR=/scratch|B=|||ptr_munge=|");
        QCOMPARE(words.commandLine, (Strings{"cc", "", "A=argument"}));
        QCOMPARE(words.environment, (Strings{"TMPDIR=/scratch", "B="}));
    }

    void aRestrictedProgramShowsNoEnvironment()
    {
        const os::LaunchWords words = decoded(2, "/bin/sh|sh|script|");
        QCOMPARE(words.commandLine, (Strings{"sh", "script"}));
        QCOMPARE(words.environment, Strings());
    }

    void readsWhatThereIsOfAShortAnswer()
    {
        QCOMPARE(decoded(5, "/bin/sh|sh|scr").commandLine, (Strings{"sh", "scr"}));
        QCOMPARE(decoded(-1, "/bin/sh|sh|").commandLine, Strings());
        QCOMPARE(decoded(1, "/bin/sh|||").commandLine, Strings());
        QCOMPARE(decoded(1, "/bin/s").commandLine, Strings());
        QCOMPARE(os::decodeLaunchWords("\1").commandLine, Strings());
    }

    void convertsMachTime()
    {
        using namespace std::chrono_literals;
        constexpr std::uint64_t appleSilicon = 24'000'000;
        constexpr std::uint64_t intel = 1'000'000'000;
        QCOMPARE(os::durationOfTicks(36'000'003, appleSilicon), 1500ms + 125ns);
        QCOMPARE(os::durationOfTicks(36'000'003, intel), 36'000'003ns);
        QCOMPARE(os::durationOfTicks(appleSilicon * 3600 * 1000, appleSilicon), 1000h);
    }
};

const bool addedDarwin = addTest<TestDarwin>();

} // namespace tfw::test

#include "TestDarwin.moc"
