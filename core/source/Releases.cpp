#include "core/source/Releases.h"

#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Text.h"

namespace tfw {
namespace {

/// The rows come newest first.
const QList<CsvRow>& releaseRows()
{
    static const QList<CsvRow> table = csvTable("releases");
    return table;
}

CsvRow rowFor(const QString& product, const QString& accelerator, const Version& era)
{
    for (const CsvRow& row : releaseRows()) {
        if (row["product"] == product && row["accelerator"] == accelerator
            && minorOf(Version::fromString(row["version"])) <= era)
            return row;
    }
    return {};
}

} // namespace

TestedRelease testedRelease(const QString& projectId, const Version& era)
{
    const CsvRow row = rowFor(projectId == "tensorflow-rocm" ? "tensorflow" : projectId, "cuda", era);
    const auto version = [&](const QString& column) { return Version::fromString(row[column]); };
    TestedRelease release{.version = minorOf(version("version")),
                          .python = {version("python3_min"), version("python3_max")},
                          .acceptsPython2 = row["python27"] == "yes",
                          .usesClang = row["compiler"] == "clang",
                          .compiler = version("compiler_version"),
                          .bazel = version("bazel"),
                          .cuda = version("cuda"),
                          .cudnn = version("cudnn"),
                          .rocm = mapped(splitList(rowFor("tensorflow-rocm", "rocm", era)["rocm"]), versionIn),
                          .tensorFlow = version("ops_built_against")};
    if (release.bazel.isNull() && !release.tensorFlow.isNull())
        release.bazel = testedRelease("tensorflow", release.tensorFlow).bazel;
    return release;
}

Version addonsReleaseFor(const Version& tensorFlow)
{
    const auto builtAgainst = [](const CsvRow& row) { return row["ops_built_against"]; };
    const CsvRow* row = findBy(releaseRows(), builtAgainst, minorOf(tensorFlow).toString());
    return row ? Version::fromString(row->value("version")) : Version();
}

} // namespace tfw
