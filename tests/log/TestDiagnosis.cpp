#include "core/log/Diagnosis.h"
#include "tests/support/Testing.h"

namespace tfw::test {

class TestDiagnosis : public QObject
{
    Q_OBJECT

    static QString kindOf(const QString& text)
    {
        const QList<Diagnosis> diagnoses = diagnoseText(text).diagnoses;
        return diagnoses.isEmpty() ? QString("none") : nameOf(diagnoses.first().kind.id);
    }

private slots:
    void namesEachSample_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("kind");
        for (const QString& file : glob(sourcePath("tests/data/failures/*.log")))
            QTest::newRow(qPrintable(fileNameOf(file))) << file << fileNameOf(file).section('-', 0, -2);
        const QMap<QString, QString> real{{"success", "none"},
                                          {"*curses-color", "none"},
                                          {"lock-wait", "none"},
                                          {"compile-error", "none"},
                                          {"interrupted", "none"},
                                          {"compiler-oom-killed", "out-of-memory"},
                                          {"download-failure", "network-unreachable"},
                                          {"disk-full-at-start", "disk-full"},
                                          {"lock-noblock", "bazel-busy"}};
        for (const auto& [name, kind] : real.asKeyValueRange()) {
            for (const QString& file : glob(sourcePath("tests/data/bazel-logs/*-" + name + ".log")))
                QTest::newRow(qPrintable(fileNameOf(file))) << file << kind;
        }
    }

    void namesEachSample()
    {
        QFETCH(QString, file);
        QString text = textOf(file);
        QTEST(kindOf(text), "kind");
        const QString noise =
            QString("a.cc:1:2: warning: Illegal instruction\n    1 | puts(\"No space left on device\");\n")
                .repeated(200);
        QTEST(kindOf(noise + text.replace("error", "\x1b[1;31merror\x1b[0m").replace("\n", "\r\n2024-01-01T10:00:00Z ")
                     + '\n' + noise),
              "kind");
    }

    void anUnknownFailureShowsItsFirstError()
    {
        const LogVerdict verdict =
            diagnoseText("ERROR: Compiling a.cc failed\n" + QString(20000, 'x') + "\na.cc:1:1: error: what\n");
        QVERIFY(verdict.diagnoses.isEmpty());
        QCOMPARE(verdict.firstError.number, 3);
    }

    void theManualHasEveryRow()
    {
        const QString manual = textOf(sourcePath("docs/troubleshooting.md"));
        for (const FailureKind& kind : failureKinds())
            VERIFY_HAS(manual, QString("| `%1` | %2 | %3 |\n").arg(nameOf(kind.id), kind.cause, kind.fix));
        QCOMPARE(manual.count("\n| `"), failureKinds().size());
    }
};

const bool addedDiagnosis = addTest<TestDiagnosis>();

} // namespace tfw::test

#include "TestDiagnosis.moc"
