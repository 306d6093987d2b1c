#include "core/base/Lists.h"
#include "core/profile/Library.h"
#include "tests/gui/Clicking.h"
#include "tests/support/StandIns.h"
#include "widgets/CodeView.h"
#include "widgets/RowTable.h"
#include "widgets/Sheet.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QTextBlock>

namespace tfw::test {

class TestWizard : public QObject
{
    Q_OBJECT

    std::unique_ptr<StandInMachine> m_machine;
    std::unique_ptr<BuildWizard> m_wizard;

    void open(const QString& source)
    {
        m_wizard = std::make_unique<BuildWizard>(Profile(), m_machine->host());
        m_wizard->show();
        m_wizard->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_wizard.get()));
        m_wizard->next();
        type(field<QLineEdit>("source"), source);
        QTRY_VERIFY(m_wizard->model()->profile().has(key::source) && m_wizard->model()->checkout());
    }

    template<typename Widget = QWidget>
    Widget* field(const QString& name) const
    {
        return named<Widget>(m_wizard.get(), name);
    }

    QString words() const { return wordsOf(m_wizard.get()); }
    bool canPress(QWizard::WizardButton which) const { return m_wizard->button(which)->isEnabled(); }

private slots:
    void init()
    {
        m_machine = std::make_unique<StandInMachine>();
        m_machine->python("3.8.5", {"numpy-1.18.5", "six-1", "setuptools-50", "wheel-0.35", "keras_applications-1",
                                    "keras_preprocessing-1"});
        QVERIFY(QFile::link("python3.8", m_machine->root + "/usr/bin/python"));
        m_machine->python("3.12.3", {"pip-24"});
        m_machine->gcc("7.5.0");
        m_machine->gcc("10.2.0");
        m_machine->clang("18.1.8");
        m_machine->bazel("3.1.0");
        m_machine->cuda("10.1");
        m_machine->cudnn("/usr", 7, 6);
        m_machine->nvidiaGpu("GeForce GTX 1080 Ti", "440.100");
    }

    void aFolderThatIsNoCheckoutGoesNoFurther()
    {
        open("/usr/<b>share</b>");
        QVERIFY(!canPress(QWizard::NextButton));
        VERIFY_HAS(words(), "There is no folder /usr/<b>share</b>");
    }

    void pressingNextGivesAGoodCudaBuild()
    {
        const QString source = standInTensorFlow("2.3.0");
        put(source + "/.tf_configure.bazelrc", "mine");
        open(source);
        VERIFY_HAS(words(), "Bazel 3.1.0, Python 3.5 to 3.8");
        advanceTo(m_wizard.get(), "Review", "cuda-");
        VERIFY_HAS(words(), "Ready to build: TensorFlow 2.3.0");
        QVERIFY(canPress(QWizard::FinishButton));

        const auto* rc = m_wizard->findChild<CodeView*>("rcFile");
        VERIFY_HAS(rc->toPlainText(), "TF_CUDA_COMPUTE_CAPABILITIES=\"6.1\"");
        QTRY_COMPARE(rc->document()->firstBlock().layout()->formats().size(), 4); // command, option, variable, string
        screenshot(m_wizard.get(), "cuda-review");

        click(m_wizard->button(QWizard::CustomButton2));
        QTRY_VERIFY(shown<QMessageBox>());
        QCOMPARE(textOf(source + "/.tf_configure.bazelrc"), rc->toPlainText());
        QCOMPARE(textOf(source + "/.tf_configure.bazelrc.bak"), "mine");
    }

    void capabilitiesAreTickedSearchedAndTyped()
    {
        open(standInTensorFlow("2.3.0"));
        advanceTo(m_wizard.get(), "Compute capabilities");
        QVERIFY(field<QCheckBox>("capabilities:6.1")->isChecked());
        QVERIFY(!field("capabilities:8.6")->isEnabled());
        VERIFY_HAS(words(), "CUDA 10.1 cannot build for it");

        type(field<QLineEdit>("cardSearch"), "gtx 1650");
        auto* cards = field<RowTable>("cards");
        QTRY_VERIFY(cards->visualItemRect(cards->topLevelItem(0)).isValid());
        QTest::mouseClick(cards->viewport(), Qt::LeftButton, {},
                          cards->visualItemRect(cards->topLevelItem(0)).center());
        click(field("capabilities:5.2"));
        QCOMPARE(field<QLineEdit>("capabilities")->text(), "6.1,7.5,5.2");

        type(field<QLineEdit>("capabilities"), "7,0; turing");
        QTRY_VERIFY(!canPress(QWizard::NextButton));
        VERIFY_HAS(words(), "\"turing\" is not a compute capability");
        screenshot(m_wizard.get(), "capabilities-search");
        type(field<QLineEdit>("capabilities"), "7,0");
        QTRY_VERIFY(canPress(QWizard::NextButton) && field<QCheckBox>("capabilities:7.0")->isChecked());
        QCOMPARE(field<QLineEdit>("capabilities")->text(), "7,0");
        m_wizard->model()->undoStack()->undo();
        QCOMPARE(field<QLineEdit>("capabilities")->text(), "6.1,7.5,5.2");
    }

    void aProblemShowsBesideItsFieldWithAFix()
    {
        open(standInTensorFlow("2.3.0"));
        advanceTo(m_wizard.get(), "Accelerator");
        choose(field<QComboBox>("compiler"), m_machine->gcc("10.2.0"));
        QTRY_VERIFY(words().contains("accepts at most GCC 8"));
        screenshot(m_wizard.get(), "problem");
        click(field("fix"));
        QCOMPARE(field<QComboBox>("compiler")->currentData(), m_machine->gcc("7.5.0"));

        choose(field<QComboBox>("accelerator"), "cpu");
        click(m_wizard->button(QWizard::NextButton));
        QCOMPARE(m_wizard->currentPage()->title(), "Optimization");
        choose(field<QComboBox>("cpu_target"), "sets");
        click(field("instruction_sets:avx"));
        QVERIFY(!field<QCheckBox>("instruction_sets:avx2")->isChecked());
        screenshot(m_wizard.get(), "sets");
        choose(field<QComboBox>("cpu_target"), "other");
        field<QPlainTextEdit>("other_machine")->insertPlainText("was not compiled to use: SSE4.1");
        VERIFY_HAS(field<QLabel>("flags")->text(), "Flags: -msse3 -mssse3 -msse4.1 -W");
    }

    void anErrorBlocksTheBuildUntilOverruled()
    {
        open(standInTensorFlow("2.19.0"));
        advanceTo(m_wizard.get(), "Features", "hermetic-");
        type(field<QLineEdit>("featureSearch"), "TF_SYSTEM_LIBS");
        QVERIFY(field("system_libs") && !field("xla"));
        advanceTo(m_wizard.get(), "Review");
        VERIFY_HAS(words(), "needs Bazel 6.5.0");
        screenshot(m_wizard.get(), "review-error");
        QVERIFY(!canPress(QWizard::FinishButton));
        click(field("overrule"));
        QVERIFY(canPress(QWizard::FinishButton));
    }

    void aHangingInterpreterDelaysNothingElse()
    {
        const QString gate = m_machine->root + "/gate";
        putScript(m_machine->root + "/usr/bin/python3.9", "until [ -e " + gate + " ]; do sleep 0.1; done");
        Profile profile;
        VERIFY_OK(profile.set("source", standInTensorFlow("2.3.0")));
        const ProfileModel model(profile, m_machine->host());
        const auto checking = [&] {
            return mapped(model.setup().settings["python"].candidates, &Candidate::label).count("Checking…");
        };
        QTRY_VERIFY(model.setup().machine.pythons.size() == 3 && checking() == 1);
        QVERIFY(model.isBusy());
        put(gate);
        QTRY_VERIFY(!model.isBusy());
        QCOMPARE(checking(), 0);
    }

    void savesAProfile()
    {
        const QString source = standInTensorFlow("2.3.0");
        open(source);
        click(m_wizard->button(QWizard::CustomButton1));
        QTRY_VERIFY(shown<Sheet>());
        auto* name = shown<Sheet>()->findChild<QLineEdit*>();
        type(name, "mine");
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(findProfile("mine"));
        QCOMPARE(findProfile("mine").value()[key::source], source);
    }

    void cleanup() { m_wizard.reset(); }
};

const bool addedWizard = addTest<TestWizard>();

} // namespace tfw::test

#include "TestWizard.moc"
