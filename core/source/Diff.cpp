#include "core/source/Diff.h"

#include "core/base/Command.h"
#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"
#include "core/source/Git.h"

#include <QDir>
#include <QTemporaryDir>

namespace tfw {
namespace {

/// A throw-away folder with a patch, and a tree for git to apply it to.
class Bench
{
public:
    Bench()
        : m_folder(QDir().mkpath(locations::cache()) ? locations::cache() + "/patch-XXXXXX" : QString())
    {
    }

    QString tree() const { return m_folder.filePath("tree"); }

    Result<> prepare(const QByteArray& patch) const
    {
        if (!m_folder.isValid() || !QDir().mkpath(tree()))
            return fail(cannotCreate(locations::cache()));
        return writeFile(m_folder.filePath("patch"), patch);
    }

    /// Neither a repository above the folder nor the user's settings may change what git does.
    Result<QString> gitApply(const QStringList& options) const
    {
        const Environment isolation{{"GIT_CEILING_DIRECTORIES", realPath(m_folder.path())},
                                    {"GIT_CONFIG_NOSYSTEM", "1"},
                                    {"HOME", m_folder.path()}};
        const QStringList arguments = QStringList{"apply", "--whitespace=nowarn"} + options + QStringList{"../patch"};
        return run({.program = "git", .arguments = arguments, .environment = isolation, .folder = tree()})
            .and_then([](const Output& output) -> Result<QString> {
                return output.exitCode == 0 ? Result<QString>(output.out) : fail(complaintIn(output));
            });
    }

private:
    static QString complaintIn(const Output& output)
    {
        return output.err.trimmed().remove("error: ").split('\n').mid(0, 2).join("; ") + '.';
    }

    QTemporaryDir m_folder;
};

/// Without what an editor on Windows does to a file.
QByteArray asWrittenByDiff(QByteArray text)
{
    const QByteArray byteOrderMark = "\xef\xbb\xbf";
    if (text.startsWith(byteOrderMark))
        text.remove(0, byteOrderMark.size());
    const qsizetype header = text.indexOf("\n+++ ");
    if (header > 0 && text[header - 1] == '\r')
        text.replace("\r\n", "\n");
    return text.endsWith('\n') ? text : text + '\n';
}

/// A rename lists its old name only in reverse.
Result<Diff> listed(const Bench& bench, Diff diff)
{
    const QStringList options{"--numstat", "-z", "-p" + QString::number(diff.strippedFolders)};
    for (const QStringList& direction : {options, options + QStringList{"--reverse"}}) {
        const auto listing = bench.gitApply(direction);
        if (!listing)
            return fail(listing.error());
        for (const QString& entry : listing->split(QChar::Null, Qt::SkipEmptyParts))
            diff.paths.append(entry.section('\t', 2));
    }
    diff.paths.removeDuplicates();
    return diff;
}

/// How many of the folders and files that the diff names are in the checkout.
qsizetype fitOf(const Diff& diff, const QString& checkout)
{
    qsizetype known = 0;
    for (const QString& path : diff.paths)
        known += nearestExisting(checkout + '/' + path).mid(checkout.size()).count('/');
    return known;
}

git_merge_file_input mergeInput(const FileImage& file)
{
    return {.version = GIT_MERGE_FILE_INPUT_VERSION,
            .ptr = file.content.constData(),
            .size = std::size_t(file.content.size()),
            .path = nullptr,
            .mode = 0};
}

} // namespace

Result<std::optional<FileImage>> readImage(const QString& checkout, const QString& path)
{
    const QFileInfo file(checkout + '/' + path);
    const QStringList parts = path.split('/');
    if (path.startsWith('/') || parts.contains("..") || parts.contains(".git") || file.isSymLink()
        || !(realPath(nearestExisting(file.filePath())) + '/').startsWith(realPath(checkout) + '/'))
        return fail(Tr::tr("%1 is not a file of the checkout.").arg(path));
    if (!file.exists())
        return std::nullopt;
    return readFile(file.filePath(), 64_MiB).map([&](const QByteArray& content) {
        return std::optional(FileImage{content, file.permission(QFile::ExeOwner)});
    });
}

Result<Diff> Diff::read(const QString& file, const QString& checkout)
{
    const Bench bench;
    const auto text = readFile(file).map(asWrittenByDiff);
    if (const auto ready = text.and_then([&](const QByteArray& patch) { return bench.prepare(patch); }); !ready)
        return fail(ready.error());
    auto stripped = listed(bench, {*text, 1});
    const auto whole = listed(bench, {*text, 0});
    if (!stripped || !whole)
        return stripped ? stripped : whole;
    if (text->contains("diff --git a/"))
        return stripped;
    // Where nothing exists either way, only the usual prefix tells.
    const qsizetype lead = fitOf(*stripped, checkout) - fitOf(*whole, checkout);
    return lead > 0 || (lead == 0 && text->contains("\n+++ b/")) ? stripped : whole;
}

Result<FileImages> Diff::appliedTo(const FileImages& files, PatchDirection direction, Anchoring anchoring) const
{
    const Bench bench;
    Result<> ready = bench.prepare(text);
    for (const QString& path : paths) {
        const QString copy = bench.tree() + '/' + path;
        if (const std::optional<FileImage> file = files[path]; file && ready) {
            ready = writeFile(copy, file->content);
            if (file->isExecutable)
                QFile::setPermissions(copy, QFile::permissions(copy) | QFile::ExeOwner);
        }
    }
    QStringList options{"-p" + QString::number(strippedFolders)};
    if (direction == PatchDirection::Undo)
        options.append("--reverse");
    if (anchoring == Anchoring::Loose)
        options.append("--unidiff-zero");
    if (const auto applied = ready.and_then([&] { return bench.gitApply(options); }); !applied)
        return fail(applied.error());

    FileImages result;
    for (const QString& path : paths) {
        const auto file = readImage(bench.tree(), path);
        if (!file)
            return fail(file.error());
        result.insert(path, *file);
    }
    return result;
}

Result<std::optional<FileImage>> merged(const std::optional<FileImage>& current, const std::optional<FileImage>& from,
                                        const std::optional<FileImage>& to)
{
    if (current == from || current == to)
        return to;
    const Error conflict{Tr::tr("The same lines have been changed since.")};
    if (!current || !from || !to)
        return fail(conflict);
    git::start();
    const git_merge_file_input ancestor = mergeInput(*from);
    const git_merge_file_input ours = mergeInput(*current);
    const git_merge_file_input theirs = mergeInput(*to);
    git_merge_file_result result{};
    const bool isClean = git_merge_file(&result, &ancestor, &ours, &theirs, nullptr) == 0 && result.automergeable != 0;
    const FileImage file{QByteArray(result.ptr, qsizetype(result.len)),
                         from->isExecutable == to->isExecutable ? current->isExecutable : to->isExecutable};
    git_merge_file_result_free(&result);
    return isClean ? Result<std::optional<FileImage>>(file) : fail(conflict);
}

QByteArray makeDiff(const QString& path, const QByteArray& before, const QByteArray& after)
{
    const QByteArray name = path.toUtf8();
    const auto patch =
        git::acquire(git_patch_free, git_patch_from_buffers, before.constData(), std::size_t(before.size()),
                     name.constData(), after.constData(), std::size_t(after.size()), name.constData(), nullptr);
    git_buf buffer{};
    QByteArray text = patch && git_patch_to_buf(&buffer, patch.get()) == 0
                          ? QByteArray(buffer.ptr, qsizetype(buffer.size))
                          : QByteArray();
    git_buf_dispose(&buffer);
    return text;
}

} // namespace tfw
