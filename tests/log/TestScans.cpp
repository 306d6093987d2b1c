#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/log/Ansi.h"
#include "core/log/BugReport.h"
#include "core/log/Keywords.h"
#include "core/log/LogScan.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace tfw::test {

class TestScans : public QObject
{
    Q_OBJECT

    template<typename Scan>
    static Scan whole(Scan scan, const LogIndex& index)
    {
        for (qint64 before = -1; std::exchange(before, scan.progress()) != scan.progress();)
            scan = scan.extended(index, 3000);
        return scan;
    }

private slots:
    void aSearchKeepsUpWithAGrowingLog()
    {
        const QByteArrayList words{"Needle ", "nee\x1b[1mdle\x1b[0m", "hay ", "\xff\xfe", "\n", "\r\n",
                                   "\n",      QByteArray(1500, 'x')};
        QRandomGenerator random(3);
        const QString path = newFolder() + "/log";
        QByteArray text;
        LogIndex index{path};
        QList<RowScan> scans{
            {.query = {"needle"}}, {.query = {"Needle", false, true}}, {.query = {"^hay.*dle$", true}}};
        for (int round = 0; round < 30; ++round) {
            for (int count = random.bounded(300); count > 0; --count)
                text += words[random.bounded(int(words.size()))];
            VERIFY_OK(writeFile(path, text));
            index = index.extended(1 << 30);
            for (RowScan& scan : scans)
                scan = whole(scan, index);
        }
        const QByteArrayList rows = index.rows(0, index.rowCount());
        QCOMPARE(rows.join(), text);
        for (const RowScan& scan : std::as_const(scans)) {
            qint64 place = 0;
            for (qint64 row = 0; row < rows.size(); ++row) {
                QCOMPARE(scan.rows.placeOf(row), place);
                if (QString::fromUtf8(withoutEscapes(rows[row])).contains(scan.query.expression()))
                    QCOMPARE(scan.rows.rowAt(place++), row);
            }
            QVERIFY(place > 5 && place == scan.rows.count());
        }
        QCOMPARE(index.rowOf(rows.first(100).join().size()), 100);
        QCOMPARE(index.rowOf(rows.first(100).join().size() - 1), 99);
    }

    void filtersAndProblemsKnowTheKindsOfLine()
    {
        const QString warnings =
            "[1 / 9] Compiling errors.cc\na.cc:1:2: warning: unused 'x' [-Wunused]\nb.cc:7:2: \x1b[35mwarning: "
            "\x1b[0munused 'y' [-Wunused]\nWARNING: Download from x failed\nplain\n";
        const LogIndex index =
            LogIndex{put(newFolder() + "/log", warnings.repeated(100) + "c.cc:3:1: error: no\n")}.extended(1 << 30);
        QCOMPARE(mapped(QList{LogFilter::WithoutNoise, LogFilter::Problems, LogFilter::Errors},
                        [&](LogFilter filter) { return whole(RowScan{filter}, index).rows.count(); }),
                 (QList<qint64>{301, 201, 1}));
        const QList<Problem> problems = whole(ProblemScan(), index).problems;
        QCOMPARE(mapped(problems, &Problem::count), (QList<qint64>{200, 1}));
        QCOMPARE(problems.last().firstRow, 500);
        QCOMPARE(sourcePlaceIn("from a/b.h:3, from ./c++/d.cc:45:6: x", 24)->file, "./c++/d.cc");
        QCOMPARE(sourcePlaceIn("  File \"/x/y.py\", line 8, in z")->line, 8);
    }

    void eachCauseOfErrorsIsOneProblem()
    {
        const auto errorsIn = [](const QString& log) {
            QList<Problem> problems = whole(ProblemScan(), LogIndex{log}.extended(1 << 30)).problems;
            problems.removeIf([](const Problem& problem) { return problem.kind != LineKind::Error; });
            return mapped(problems, &Problem::text);
        };
        for (const QString& version : QStringList{"4.2.2", "5.4.1", "6.5.0", "7.4.1"}) {
            const QString logs = sourcePath("tests/data/bazel-logs/" + version);
            QCOMPARE(errorsIn(logs + "-download-failure.log"),
                     QStringList{"dep-1.0.tar.gz could not be downloaded: Unknown host: downloads.example.invalid"});
            QCOMPARE(errorsIn(logs + "-compile-error.log"),
                     QStringList{"bad/syntax.cc:1:18: error: 'undeclared_name' was not declared in this scope"});
        }
        const QString silent = "ERROR: BUILD:1:1: Executing genrule //:a failed: (Exit 1)";
        QCOMPARE(errorsIn(put(newFolder() + "/log", silent + "\nFAILED: Build did NOT complete successfully\n")),
                 QStringList{silent});
    }

    void aPatternsKeywordIsOneThatEveryMatchHas()
    {
        QCOMPARE(requiredText(R"((much longer|x) abc\.de?f\d{1,30}[a-z]+gh)"), " abc.d");
        QCOMPARE(requiredText("either|or"), "");
    }

    void aReportHoldsNothingPrivate()
    {
        const QString log = put(
            newFolder() + "/log",
            "/home/quokka/.cache/bazel/_bazel_quokka/x by quokka "
            "<q@example.org>\nhttps_proxy=http://me:hunter22@proxy:80 HF_TOKEN=hunter22 \"password\": \"hunter22\"\n"
            "Authorization: Bearer hunter22 ghp_hunter22hunter22hunter22 "
                + QDir::homePath() + "/tf\ntokenizer.cc:1: fatal error: Python.h: No such file or directory\n");
        const QString report = bugReport(diagnoseFile(log), log);
        for (const QString& word : QStringList{"quokka", "hunter22", "example.org", QDir::homePath()})
            QVERIFY2(!report.contains(word), qPrintable(report));
        VERIFY_HAS(report, "python-headers-missing");
        VERIFY_HAS(report, "~/tf\ntokenizer.cc:1: fatal error: Python.h");
    }
};

const bool addedScans = addTest<TestScans>();

} // namespace tfw::test

#include "TestScans.moc"
