#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "tests/support/Builds.h"
#include "tests/support/Testing.h"

#include <QXmlStreamReader>

namespace tfw::test {

class TestTranslations : public QObject
{
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text)
    {
        QStringList found = captureAll(text, R"(%L?(\d|n))") + captureAll(text, R"(\{(\w+)\})");
        found.sort();
        return found;
    }

private slots:
    void everyTextIsTranslatedWithItsPlaceholders()
    {
        for (const QString& language : QStringList{"de", "zh_CN"}) {
            QXmlStreamReader file(textOf(sourcePath("translations/tfwizard_" + language + ".ts")));
            QString source;
            int count = 0;
            bool hasForms = false;
            while (!file.atEnd()) {
                if (file.readNext() != QXmlStreamReader::StartElement)
                    continue;
                QVERIFY2(!file.attributes().hasAttribute("type"), qPrintable(source));
                if (file.name() == u"message") {
                    hasForms = file.attributes().hasAttribute("numerus");
                } else if (file.name() == u"source") {
                    source = file.readElementText();
                } else if (file.name() == (hasForms ? u"numerusform" : u"translation")) {
                    const QString text = file.readElementText();
                    QVERIFY2(!text.isEmpty() && placeholdersIn(text) == placeholdersIn(source), qPrintable(source));
                    ++count;
                }
            }
            QVERIFY(count > 1000 && !file.hasError());
        }
    }

    void englishHasItsPlurals()
    {
        QCOMPARE(Tr::tr("%Ln changed file(s)", nullptr, 1) + ", " + Tr::tr("%Ln changed file(s)", nullptr, 2),
                 "1 changed file, 2 changed files");
    }

    void theLocaleChoosesTheWordsButNotTheFindings()
    {
        const QStringList check{
            "check", "--practice",           "--set", "accelerator=cpu", "--set", "opt_flags=-march=nonesuch",
            "--set", "memory_limit=9000.5G", "--json"};
        const QString english = cli(check).out;
        const QString german = cli(check, {{"LANG", "de_DE.UTF-8"}}).out;
        QCOMPARE(captureAll(german, R"(kind\W+(.*))"), captureAll(english, R"(kind\W+(.*))"));
        VERIFY_HAS(german, "bad-optimization-flags");
        QVERIFY2(!german.contains("refuses") && german.contains(QRegularExpression(R"(\d,\d GB)")), qPrintable(german));
        QVERIFY(cli({"diagnose", sourcePath("tests/data/failures/disk-full-1.log")}, {{"LANG", "zh_CN.UTF-8"}})
                    .out.contains("磁盘"));
    }
};

const bool addedTranslations = addTest<TestTranslations>();

} // namespace tfw::test

#include "TestTranslations.moc"
