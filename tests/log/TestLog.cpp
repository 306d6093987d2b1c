#include "core/log/Ansi.h"
#include "core/log/ConsoleDecoder.h"
#include "core/log/LogIndex.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace tfw::test {

class TestLog : public QObject
{
    Q_OBJECT

private slots:
    void readsEverySampleHoweverItIsSplit_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : glob(sourcePath("tests/data/bazel-logs/*.log")))
            QTest::newRow(qPrintable(fileNameOf(file))) << file;
    }

    void readsEverySampleHoweverItIsSplit()
    {
        QFETCH(QString, file);
        const QByteArray bytes = readFile(file).value();
        const QString text = QString::fromUtf8(bytes);
        // The oracle searches the raw text, with no notion of lines or escapes.
        QString expected = captureAll(text, R"(\[([\d,]+ / [\d,]+)\])").join('|').section('|', -1).remove(',');
        if (const QString total = capture(text, R"(successfully, (\d+) total action)"); !total.isEmpty())
            expected = total + " / " + total;

        QRandomGenerator random(7);
        QByteArray reference;
        for (const int most : {int(bytes.size()), 1, 3, 200}) {
            ConsoleDecoder decoder;
            QByteArray log;
            for (qsizetype at = 0, length = 0; at < bytes.size(); at += length) {
                length = random.bounded(most) + 1;
                log += decoder.feed(bytes.mid(at, length));
            }
            log += decoder.finish();
            const auto progress = decoder.progress();
            QCOMPARE(progress ? QString("%1 / %2").arg(progress->done).arg(progress->total) : QString(), expected);
            QCOMPARE(log, reference.isEmpty() ? log : reference);
            reference = log;
        }
        if (!file.contains("curses"))
            QCOMPARE(reference, bytes);
        else
            QVERIFY2(!reference.contains("\x1b[1A") && !reference.contains(" / "), reference.constData());
        for (const QString& warning : captureAll(text, "(unused variable)"))
            VERIFY_HAS(QString::fromUtf8(reference), warning);
    }

    void spellsTheCounter() { QCOMPARE((Progress{18674, 19018}).toText(), "18,674 / 19,018 actions"); }

    void splitsALineByColour()
    {
        const QList<StyledText> runs = styledRuns("\x1b[1;31mERROR: \x1b[0mx\x1b[K\xff\n");
        QCOMPARE(runs.size(), 3);
        QVERIFY(runs[0].text == "ERROR: " && runs[0].colour == AnsiColour::Red && runs[0].isBold);
        QVERIFY(runs[1].text == "x" && runs[1].colour == AnsiColour::Default && !runs[1].isBold);
        const StyledText wide = styledRuns("\x1b[32;48;5;1;48;2;0;31;0mx").first();
        QVERIFY(wide.colour == AnsiColour::Green && !wide.isBold);
    }

    void indexesAGrowingLogWithoutLosingAByte()
    {
        QByteArray bytes;
        for (int line = 0; line < 500; ++line)
            bytes += QByteArray("é").repeated(line % 97 == 0 ? 3000 + line : line % 40)
                     + (line % 2 ? QByteArray("x\n") : QByteArray("\n"));
        bytes += "no end";
        const QString file = newFolder() + "/log";
        VERIFY_OK(writeFile(file, bytes));
        LogIndex index{file};
        while (index.size < bytes.size())
            index = index.extended(777);
        const QByteArrayList all = index.rows(0, index.rowCount());
        QCOMPARE(all.join(), bytes);
        for (qint64 row = 0; row < index.rowCount(); ++row) {
            QCOMPARE(index.rows(row, 1), all.mid(row, 1));
            QVERIFY(all[row].size() <= LogIndex::longestRow && all[row].isValidUtf8());
        }
    }
};

const bool addedLog = addTest<TestLog>();

} // namespace tfw::test

#include "TestLog.moc"
