#include "tests/support/Builds.h"

namespace tfw::test {

class TestAddons : public QObject
{
    Q_OBJECT

    const QString m_python = qEnvironmentVariable("TFWIZARD_TEST_TENSORFLOW");

private slots:
    void initTestCase()
    {
        if (m_python.isEmpty()) {
            markClassSkipped();
            QSKIP("TFWIZARD_TEST_TENSORFLOW does not name a Python with TensorFlow 2.15.");
        }
    }

    void buildsACustomOpThatARealTensorFlowRuns()
    {
        const QString source = practiceCopy(); // for its offline stand-ins
        QFile::remove(source + "/practice/version.bzl");
        VERIFY_OK(outputOf({"/bin/cp", {"-r", sourcePath("tests/data/addons") + "/.", source}}));
        put(source + "/WORKSPACE",
            textOf(source + "/WORKSPACE")
                + "load('//:installed.bzl', 'installed_tensorflow')\ninstalled_tensorflow(name = 'local_config_tf')\n");
        const QString ownRc = textOf(source + "/.bazelrc");

        const QString output = newFolder();
        const Output built = cli(
            {"build", "--source", source, "--bazel", testBazel(), "--set", "python=" + m_python, "--output", output});
        QVERIFY2(built.exitCode == 0, qPrintable(built.err));
        VERIFY_HAS(built.err, "loaded the op libraries: 1");
        QCOMPARE(textOf(source + "/.bazelrc.bak"), ownRc);

        VERIFY_OK(outputOf({m_python, {"-m", "zipfile", "-e", built.out.trimmed(), output}}));
        const QString use =
            "import tensorflow as tf; "
            "print(tf.load_op_library('./tensorflow_addons/custom_ops/_triple.so').triple([1., 2.]).numpy())";
        QCOMPARE(outputOf({m_python, {"-c", use}, {}, output}, std::chrono::minutes(2)), "[3. 6.]\n");
    }
};

const bool addedAddons = addTest<TestAddons>();

} // namespace tfw::test

#include "TestAddons.moc"
