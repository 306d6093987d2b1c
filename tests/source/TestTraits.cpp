#include "core/base/Tables.h"
#include "tests/support/StandIns.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tfw::test {

class TestTraits : public QObject
{
    Q_OBJECT

    static QString productCode()
    {
        QString code;
        for (const QString& folder : QStringList{"core", "widgets", "wizard", "app"}) {
            QDirIterator files(sourcePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext())
                code += textOf(files.next());
        }
        return code;
    }

private slots:
    void theTablesGiveJustTheTraitsOfTheEnum()
    {
        QStringList given;
        for (const QString& table : QStringList{"projects", "traits"}) {
            for (const QJsonValue row : jsonTable(table))
                given += stringsOf(row["traits"]);
        }
        for (const QByteArray& name : enumNames(Trait()))
            QVERIFY2(given.removeAll(QString::fromLatin1(name)) > 0, name.constData());
        QCOMPARE(given, QStringList());
    }

    void eachTraitIsAskedFor()
    {
        const QString code = productCode();
        QStringList marks;
        for (const QJsonValue row : jsonTable("defects"))
            marks += stringsOf(row["with"]) + stringsOf(row["without"]);
        for (const QJsonValue row : jsonTable("options"))
            marks += stringsOf(row["for"]);
        for (const QJsonValue row : jsonTable("native-products"))
            marks += row["for"].toString();
        for (const QByteArray& name : enumNames(Trait())) {
            const QString trait = QString::fromLatin1(name);
            QVERIFY2(marks.contains(trait) || code.contains(QRegularExpression("Trait::" + trait + "\\b")),
                     name.constData());
        }
    }

    void eachReleaseHasItsValues()
    {
        for (const CsvRow& row : csvTable("releases")) {
            const auto project = std::ranges::find(projects(), row["product"], &Project::id);
            const Traits traits = traitsOf(*project, Version::fromString(row["version"]));
            QVERIFY2(traits.cxxStandard >= 11 && traits.workingSpace >= 2_GiB, qPrintable(row["version"]));
            QCOMPARE(traits.defaultNdkApi > 0, traits.has(Trait::Configure));
        }
    }

    void aFutureReleaseIsLikeTheNewest()
    {
        const Traits newest = traitsOf(tensorFlowProject(), testedRelease("tensorflow", Version(99)).version);
        QCOMPARE(readCheckout(standInTensorFlow("2.40.0"))->traits.all, newest.all);
    }

    void aTraitThatShowsInAFileIsReadFromIt()
    {
        const QString source = standInTensorFlow("1.15.0");
        const auto definesGettid = [&](const QString& rules) {
            put(source + "/tensorflow/workspace.bzl", "        name = \"grpc\",\n" + rules + "    )\n");
            return readCheckout(source)->has(Trait::DefinesGettid);
        };
        const QString old = "        strip_prefix = \"grpc-4566c2a29ebec\",\n";
        const QString patch = "        patch_file = \"gettid.patch\",\n";
        QVERIFY(definesGettid(old));
        QVERIFY(definesGettid(old + "    )\n" + patch));
        QVERIFY(!definesGettid(patch + old));
        QVERIFY(!definesGettid(old + patch));
        QVERIFY(!traitsOf(tensorFlowProject(), Version(1, 15)).has(Trait::DefinesGettid));
    }

    void theCodeNamesAtMostTenRanges()
    {
        const QStringList ranges = captureAll(
            productCode(), R"(((?:within|VersionRange::parse)\(\x22.*|\b(?:era|release) *[<>=!]=? *Version\(.*))");
        QVERIFY2(ranges.size() <= 10, qPrintable(ranges.join('\n')));
    }
};

const bool addedTraits = addTest<TestTraits>();

} // namespace tfw::test

#include "TestTraits.moc"
