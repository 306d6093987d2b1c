#include "core/base/Lists.h"
#include "core/profile/Answers.h"
#include "core/profile/FileKind.h"
#include "core/profile/Library.h"
#include "core/profile/ListEditing.h"
#include "core/profile/ProfileFile.h"
#include "tests/support/StandIns.h"

#include <QStringEncoder>

namespace tfw::test {

class TestProfile : public QObject
{
    Q_OBJECT

private slots:
    void readsValuesAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read"); // or, after `!`, a part of the error
        const QList<QStringList> rows{
            {"capabilities", "7.5", "7.5"},
            {"capabilities", "75", "7.5"},
            {"capabilities", "7,5", "7.5"},
            {"capabilities", "SM_75", "sm_75"},
            {"capabilities", "6,1; 7,5 12,0", "6.1,7.5,12.0"},
            {"capabilities", "6,1,7,5", "6.1,7.5"},
            {"capabilities", "75,86,120", "7.5,8.6,12.0"},
            {"capabilities", "[5.2, 6.1 and 7.0]", "5.2,6.1,7.0"},
            {"capabilities", "8.0;8.6+PTX", "8.0,compute_86"},
            {"capabilities", "sm90a sm_90a", "sm_90a"},
            {"capabilities", "GTX 1650, rtx3090", "7.5,8.6"},
            {"capabilities", "7.5,8", "!\"8\""},
            {"capabilities", "7.55", "!\"7.55\""},
            {"capabilities", "2.1", "!at least 3.0"},
            {"capabilities", "turing", "!\"turing\""},
            {"capabilities", "GTX 1650 RTX 3090", "!\"gtx\""},
            {"gfx_targets", "GFX906 gfx90a:xnack-", "gfx906,gfx90a:xnack-"},
            {"gfx_targets", "Radeon RX 7900 XTX", "gfx1100"},
            {"gfx_targets", "906", "!\"906\""},
            {"instruction_sets", "-mavx, FMA", "sse3,ssse3,sse4.1,sse4.2,avx,fma"},
            {"instruction_sets", "avx3", "!\"avx3\""},
            {"Memory-Limit", "12 GB", "12G"},
            {"memory_limit", "12", "!below the minimum"},
            {"jobs", "0", "!from 1"},
            {"TF_ENABLE_XLA", "False", "no"},
            {"accelerator", "gpu", "!cpu, cuda"},
            {"python", "/a\n/b", "!line break"},
            {"bazel_flags", "--copt='x", "!quote"},
            {"capability", "7.5", "!capabilities"},
        };
        for (const QStringList& row : rows)
            QTest::newRow(qPrintable(row[0] + '=' + row[1])) << row[0] << row[1] << row[2];
    }

    void readsValuesAsPeopleTypeThem()
    {
        QFETCH(QString, option);
        QFETCH(QString, typed);
        QFETCH(QString, read);
        Profile profile;
        const auto set = profile.set(option, typed);
        if (read.startsWith('!'))
            VERIFY_FAILS(set, read.mid(1));
        QCOMPARE(profile.values().values(), read.startsWith('!') ? QStringList() : QStringList{read});
    }

    void theTableIsSound()
    {
        QStringList earlier;
        for (const Option& option : options()) {
            QVERIFY2(!earlier.contains(option.id) && !option.help.isEmpty(), qPrintable(option.id));
            for (const QString& id : option.when.keys())
                QVERIFY2(earlier.contains(id), qPrintable(option.id));
            if (option.preset)
                QCOMPARE(option.parse(*option.preset), *option.preset);
            earlier.append(option.id);
        }
    }

    void editsListsByItem()
    {
        QCOMPARE(withItem(optionOf("capabilities"), "sm_61,compute_75", "7.5", false), "sm_61");
        QCOMPARE(withItem(optionOf("capabilities"), "sm_61", "6.1", true), "sm_61");
        QCOMPARE(withItem(optionOf("instruction_sets"), "sse4.2,avx,avx2,fma", "avx", false), "sse4.2");
    }

    void savesAndLoadsWhole()
    {
        const QString file = put(newFolder() + "/p.json", R"({"format": 1, "name": "ü/x", "note": [1],
            "options": {"jobs": 4, "xla": false, "capabilities": [7.5, "sm_86"], "bazel_flags": ["--copt=a b"], "future": {"a": 1}}})");
        const auto profile = loadProfile(file);
        VERIFY_OK(profile);
        QCOMPARE(profile->values().values(), (QStringList{"'--copt=a b'", "7.5,sm_86", "4", "no"}));
        VERIFY_OK(saveProfile(*profile, profilePath(profile->name)));
        QCOMPARE(findProfile("ü/x"), *profile);
        VERIFY_HAS(textOf(profilePath(profile->name)), "future");

        VERIFY_OK(writeFile(file, QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(
                                      textOf(file).replace("\n", "\r\n"))));
        QCOMPARE(loadProfile(file), *profile);
    }

    void aWholeCapabilityMayBeABareNumber()
    {
        const auto profile =
            loadProfile(put(newFolder() + "/p.json", R"({"format": 1, "options": {"capabilities": [7.0, 7.5, 86]}})"));
        VERIFY_OK(profile);
        QCOMPARE(profile->values()["capabilities"], "7.0,7.5,8.6");
    }

    void tellsWhatADroppedFileIs()
    {
        const QString folder = newFolder();
        const auto kindOf = [&](const QString& name) { return kindOfFile(put(folder + '/' + name)); };
        QCOMPARE(mapped(QStringList{"a.tfwizard", "a.whl", ".tf_configure.bazelrc", "nohup.out"}, kindOf),
                 (QList{FileKind::Profile, FileKind::Wheel, FileKind::RcFile, FileKind::Log}));
        QCOMPARE(kindOfFile(folder), FileKind::Folder);
        QCOMPARE(kindOfFile("/dev/zero"), FileKind::Unreadable);
    }

    void badFilesAreNamedAndLeftAlone()
    {
        const QString file = newFolder() + "/p.json";
        VERIFY_FAILS(loadProfile(put(file, "{\n\"format\": 1,\n\"options\": {x}\n}")), "line 3");
        VERIFY_FAILS(loadProfile(put(file, R"({"format": 1, "options": {"jobs": "many"}})")), "jobs: \"many\"");
        VERIFY_FAILS(loadProfile(put(file, R"({"format": 1, "options": {"cuda_version": 11.10}})")), "in quotes");
        VERIFY_FAILS(loadProfile(put(file, R"({"format": 2})")), "newer");
        VERIFY_FAILS(saveProfile({}, file), "newer");
        QCOMPARE(textOf(file), R"({"format": 2})");
    }

    void refusesMalformedAnswersByTheirVariable()
    {
        const Checkout checkout = readCheckout(standInTensorFlow("2.3.0")).value();
        const auto answer = [&](const Environment& variables) {
            return answerFromEnvironment({}, checkout, {{}, {}, variables});
        };
        VERIFY_FAILS(answer({{"TF_NEED_CUDA", "maybe"}}), "TF_NEED_CUDA: \"maybe\"");
        VERIFY_FAILS(answer({{"TF_NEED_CUDA", ""}}), "TF_NEED_CUDA");
        VERIFY_FAILS(answer({{"TF_NEED_CUDA", "1"}, {"TF_NEED_ROCM", "Y"}}), "only one");
        VERIFY_FAILS(answer({{"TF_NEED_CUDA", "1"}, {"TF_CUDA_COMPUTE_CAPABILITIES", "7.x"}}),
                     "TF_CUDA_COMPUTE_CAPABILITIES");
        VERIFY_OK(answer({{"TF_CUDA_COMPUTE_CAPABILITIES", "7.x"}, {"TF_NEED_TENSORRT", "?"}})); // never asked
    }
};

const bool addedProfile = addTest<TestProfile>();

} // namespace tfw::test

#include "TestProfile.moc"
