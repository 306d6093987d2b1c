#include "core/source/GitState.h"
#include "core/source/PracticeProject.h"
#include "tests/support/Makings.h"
#include "tests/support/StandIns.h"

namespace tfw::test {

class TestCheckout : public QObject
{
    Q_OBJECT

private slots:
    void readsVersionAndBazel_data()
    {
        QTest::addColumn<QString>("bazel");
        QTest::newRow("1.15.0") << "0.26.1 of 0.24.1 to 0.26.1";
        QTest::newRow("2.3.0") << "3.1.0 of 3.1.0 to 3";
        QTest::newRow("2.10.1") << "5.1.1 of ";
        QTest::newRow("2.21.0") << "7.4.1 of "; // trap 8: no number in version.h, and a comment in .bazelversion
    }

    void readsVersionAndBazel()
    {
        const QString version = QString::fromLatin1(QTest::currentDataTag());
        const auto checkout = readCheckout(standInTensorFlow(version));
        VERIFY_OK(checkout);
        QCOMPARE(checkout->title(), "TensorFlow " + version);
        QTEST(checkout->wantedBazel.toString() + " of " + checkout->acceptedBazel.toText(), "bazel");
    }

    void correctsMastersNumberByItsFeatures()
    {
        const QString root = standInTensorFlow("2.3.0");
        put(root + "/tensorflow/tensorflow.bzl", "VERSION = \"2.2.0\"\r\n");
        QCOMPARE(readCheckout(root)->era, Version(2, 3));
        put(root + "/tensorflow/tensorflow.bzl", "VERSION = \"2.4.0\"\n");
        QCOMPARE(readCheckout(root)->era, Version(2, 3));
    }

    void readsWindowsLineEnds()
    {
        const QString root = standInTensorFlow("2.19.0");
        for (const QString& file :
             {root + "/.bazelrc", root + "/.bazelversion", glob(root + "/third_party/gpus/cuda/hermetic/*").first()})
            put(file, textOf(file).replace("\n", "\r\n"));
        const auto checkout = readCheckout(root);
        QCOMPARE(checkout->wantedBazel, Version(6, 5, 0));
        QCOMPARE(checkout->hermeticCudnn.preset, "9.3.0");
        QCOMPARE(checkout->hermeticCudnn.versions, (QStringList{"8.6", "9.3.0", "9.7.0"}));
    }

    void saysWhatIsWrongWithAFolder()
    {
        const QString root = standInTensorFlow("2.3.0");
        VERIFY_FAILS(readCheckout(root + "/tensorflow"), "Did you mean " + root);
        VERIFY_FAILS(readCheckout(newFolder()), "configure.py");
        VERIFY_FAILS(readCheckout(root + "/absent"), "no folder");
    }

    void thePracticeProjectKeepsEdits()
    {
        const QString folder = practiceFolder().value();
        VERIFY_HAS(readCheckout(folder)->title(), "not TensorFlow");
        put(folder + "/BUILD", "# mine");
        QFile::remove(folder + "/.bazelrc");
        QCOMPARE(practiceFolder(), folder);
        QCOMPARE(textOf(folder + "/BUILD"), "# mine");
        VERIFY_HAS(textOf(folder + "/.bazelrc"), ".tf_configure.bazelrc");
    }

    void readsARealRepository()
    {
        const QString root = standInTensorFlow("2.19.0");
        QVERIFY(!readGitState(root));
        git(root, {"init", "-b", "r2.19"});
        git(root, {"add", "."});
        git(root, {"commit", "-m", "first"});
        git(root, {"tag", "-a", "v2.19.0", "-m", "release"});
        put(root + "/WORKSPACE", "edited");
        put(root + "/untracked");
        const GitState state = readGitState(root).value();
        QCOMPARE(state.branch, "r2.19");
        QCOMPARE(state.tag, "v2.19.0");
        QCOMPARE(state.commit, git(root, {"rev-parse", "HEAD"}));
        QCOMPARE(state.changedFiles, QStringList{"WORKSPACE"});
        git(root, {"checkout", "--detach"});
        QCOMPARE(readGitState(root)->branch, "");
    }
};

const bool addedCheckout = addTest<TestCheckout>();

} // namespace tfw::test

#include "TestCheckout.moc"
