#include "app/gui/windows/HomeWindow.h"
#include "app/gui/windows/LogWindow.h"
#include "app/gui/windows/MonitorWindow.h"
#include "core/base/Language.h"
#include "core/profile/Library.h"
#include "tests/gui/Clicking.h"
#include "tests/support/StandIns.h"
#include "widgets/Sheet.h"
#include "wizard/editor/ProfileEditor.h"
#include "wizard/tools/PatchTools.h"

#include <QAccessible>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

namespace tfw::test {

/// Goes through the screens in German, whose texts are the longest.
class TestLooks : public QObject
{
    Q_OBJECT

    static QString nameFor(QWidget* widget)
    {
        QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
        const bool isPart = widget->parentWidget()->focusProxy() == widget || widget->focusProxy();
        return isPart ? QString("part of another") : accessible->text(QAccessible::Name);
    }

    static QStringList faultsOf(QWidget* window)
    {
        QStringList faults;
        if (window->width() > 1366 || window->height() > 730) // with room for a title bar
            faults.append("the window is too large");
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            const QString what = QString::fromUtf8(widget->metaObject()->className()) + ' ' + widget->objectName();
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (button && !button->inherits("QCommandLinkButton")
                && button->width() < button->minimumSizeHint().width())
                faults.append("clipped: " + button->text());
            const auto* area = qobject_cast<QScrollArea*>(widget);
            if (area && area->horizontalScrollBar()->maximum() > 0)
                faults.append("scrolls sideways: " + what);
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !area && nameFor(widget).isEmpty())
                faults.append("no accessible name: " + what);
        }
        return faults;
    }

    static void inspect(QWidget* window, const QString& name)
    {
        QVERIFY(QTest::qWaitForWindowExposed(window));
        QTest::qWait(200); // for the layout
        screenshot(window, "looks-" + name);
        const QStringList faults = faultsOf(window);
        QVERIFY2(faults.isEmpty(), qPrintable(name + ": " + faults.join("; ")));
    }

private slots:
    void initTestCase()
    {
        chooseLanguage(qEnvironmentVariable("TFWIZARD_TEST_LANGUAGE", "de"));
        installTranslations();
        QVERIFY(HomeWindow::tr("&File") != "&File");
    }

    void home()
    {
        HomeWindow window;
        window.show();
        inspect(&window, "home");
    }

    void everyPageOfTheWizardAndTheEditor()
    {
        const StandInMachine machine;
        machine.python("3.8.5", {"numpy-1.18.5"});
        machine.gcc("7.5.0");
        machine.cuda("11.0");
        machine.cudnn("/usr", 8, 0);
        machine.nvidiaGpu("GeForce GTX 1080 Ti", "450.100");
        Profile profile = findProfile("cuda-11.0").value();
        VERIFY_OK(profile.set("source", standInTensorFlow("2.3.0")));

        BuildWizard wizard(profile, machine.host());
        wizard.show();
        QTRY_VERIFY_WITH_TIMEOUT(wizard.model()->checkout() && !wizard.model()->isBusy(), guiPatience);
        for (int page = -1; page != wizard.currentId(); wizard.next()) {
            page = wizard.currentId();
            inspect(&wizard, "wizard-" + QString::number(page));
        }
        QVERIFY(wizard.currentPage()->isFinalPage());

        ProfileEditor editor(profile, {}, machine.host());
        editor.show();
        auto* pages = named<QListWidget>(&editor, "pages");
        QTRY_VERIFY_WITH_TIMEOUT(editor.model()->checkout() && !editor.model()->isBusy(), guiPatience);
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentRow(page);
            inspect(&editor, "editor-" + QString::number(page));
        }
    }

    void aFailedLog()
    {
        const QString log = newFolder() + "/build.log";
        put(log, "a.cc:1:1: warning: unused [-Wunused]\ngcc: fatal error: Killed signal terminated program cc1plus\n");
        LogWindow window(log);
        window.show();
        QTRY_VERIFY(wordsOf(&window).contains("cc1plus"));
        inspect(&window, "log");
    }

    void dialogs()
    {
        HomeWindow home;
        const auto inspectSheet = [](const QString& name) {
            QTRY_VERIFY_WITH_TIMEOUT(shown<Sheet>(), guiPatience);
            inspect(shown<Sheet>(), name);
            shown<Sheet>()->close();
        };
        Sheet::askForText(&home, "Title", "Name:", {}, [](const QString&) {});
        inspectSheet("name");
        const QString patch = newFolder() + "/a.patch";
        put(patch, "--- a/x\n+++ b/x\n@@ -1 +1 @@\n-old\n+new\n");
        showPatches(&home, {patch});
        inspectSheet("patches");
        new Sheet(&home, "Title", "Text", Sheet::table({"A", "B"}, {{"1", "2"}}));
        inspectSheet("table");
    }

    void aStoppedBuildsMonitor()
    {
        const RunFolder run(newFolder());
        VERIFY_OK(run.write(RunState{.title = "TensorFlow 2.3.0",
                                     .steps = {Stage::Configure, Stage::Fetch, Stage::Build},
                                     .progress = {18'674, 19'018}}));
        MonitorWindow window(run);
        window.show();
        QTRY_VERIFY(named(&window, "resume"));
        inspect(&window, "monitor");
    }
};

const bool addedLooks = addTest<TestLooks>();

} // namespace tfw::test

#include "TestLooks.moc"
