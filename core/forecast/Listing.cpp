#include "core/forecast/Listing.h"

#include "core/base/Files.h"
#include "core/forecast/Freshness.h"
#include "core/forecast/IncludeGraph.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tfw {
namespace {

/// A paragraph of aquery's text.
struct ListedAction
{
    QString description{};
    QHash<QString, QString> fields{};
};

/// Every py_binary depends on Bazel's launcher, whose sources only a build on Windows compiles.
bool isForWindows(const ListedAction& action)
{
    static const QRegularExpression launcher(R"(^@+bazel_tools//src/(tools/launcher|main/cpp/util))");
    return action.fields["Target"].contains(launcher);
}

template<typename Visit>
void visitActions(QFile& answer, Visit visit)
{
    ListedAction action;
    const auto endParagraph = [&] {
        if (action.fields.contains("Target") && !isForWindows(action))
            visit(action);
        action = {};
    };
    while (!answer.atEnd()) {
        const QString line = QString::fromUtf8(answer.readLine());
        if (line.startsWith("  ")) {
            action.fields.insert(line.section(": ", 0, 0).trimmed(), line.section(": ", 1).trimmed());
        } else {
            endParagraph();
            action.description = line.section('\'', 1, -2);
        }
    }
    endParagraph();
}

bool runsProgram(const ListedAction& action)
{
    static const QRegularExpression internal("FileWrite|Symlink|Middleman|Manifest|TemplateExpand|Runfiles|ModuleMap|^("
                                             "Fail|CppLink|CppArchive|CcStrip)$|^Test");
    return !action.fields["Mnemonic"].contains(internal);
}

/// One source of one target in one configuration. A library lists it with and without -fPIC, and a build wants one.
struct ListedCompile
{
    QString source{};
    QString path{};
    QString objects{}; ///< The target's folder for them, under `bazel-out`.
    QString keys{};
};

/// The folder under `bazel-out`. Old Bazels, such as 0.26, list a tool's actions under the configuration of its user.
QString configurationOf(const ListedAction& action)
{
    const QString named = action.fields["Configuration"];
    return action.description.endsWith(" [for host]") && !named.contains("-exec") ? "host" : named;
}

std::optional<ListedCompile> compileOf(const ListedAction& action, const ListingSources& sources)
{
    static const QRegularExpression compiling(R"(^Compiling (.+?)( \[for \w+\])?$)");
    static const QRegularExpression label(R"(^@*([^/]*)//([^:]*):(.*))");
    const QRegularExpressionMatch what = compiling.match(action.description);
    const QRegularExpressionMatch owner = label.match(action.fields["Target"]);
    if (action.fields["Mnemonic"] != "CppCompile" || !what.hasMatch() || !owner.hasMatch())
        return std::nullopt;
    const QString repository = owner.captured(1).isEmpty() ? QString() : "/external/" + owner.captured(1);
    const QString source = sourceIn(what.captured(1));
    return ListedCompile{
        source, (repository.isEmpty() ? sources.checkout : sources.outputBase + repository) + '/' + source,
        configurationOf(action) + "/bin" + repository + '/' + owner.captured(2) + "/_objs/" + owner.captured(3)};
}

} // namespace

Listing readListing(const ListingSources& sources)
{
    QFile answer(sources.answer);
    if (!answer.open(QIODevice::ReadOnly))
        return {};
    Listing listing;
    QList<ListedCompile> compiles;
    QHash<QString, qsizetype> places;
    visitActions(answer, [&](const ListedAction& action) {
        const auto compile = compileOf(action, sources);
        if (!compile) {
            listing.actions += int(runsProgram(action));
            return;
        }
        const QString identity = compile->objects + ' ' + compile->source;
        if (!places.contains(identity)) {
            places.insert(identity, compiles.size());
            compiles.append(*compile);
        }
        compiles[places[identity]].keys += action.fields["ActionKey"];
    });
    listing.actions += int(compiles.size());

    QHash<QString, int> finished;
    for (const QString& name : sources.finished)
        ++finished[sourceIn(name)];
    Freshness freshness(sources.checkout, sources.outputBase, sources.keysFile);
    IncludeGraph includes(QStringList{sources.checkout} + glob(sources.outputBase + "/external/*"));
    for (const ListedCompile& compile : std::as_const(compiles)) {
        const int times =
            finished.take(compile.source) + int(!freshness.isUpToDate(compile.objects, compile.source, compile.keys));
        if (times > 0)
            listing.compiles.insert(
                listing.compiles.size(), times,
                {compile.source, Bytes(QFileInfo(compile.path).size()), includes.sizeOfHeaders(compile.path)});
    }
    std::ignore = freshness.saveKeys(); // without them, changed flags go unnoticed next time
    return listing;
}

} // namespace tfw
