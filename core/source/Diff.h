#pragma once

#include "core/base/Result.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace tfw {

struct FileImage
{
    QByteArray content{};
    bool isExecutable = false;

    bool operator==(const FileImage&) const = default;
};

/// By path within a checkout. An empty value stands for no file.
using FileImages = QMap<QString, std::optional<FileImage>>;

/// Fails for a path that leads out of the checkout, and for a file that cannot be read.
Result<std::optional<FileImage>> readImage(const QString& checkout, const QString& path);

enum class PatchDirection { Apply, Undo };
/// Whether a hunk that was at a file's start or end must still be there.
enum class Anchoring { Strict, Loose };

/// A patch, as `git apply` understands it. Its functions start git, and block.
struct Diff
{
    QByteArray text{};
    int strippedFolders = 1; ///< git's `-p`.
    QStringList paths{};     ///< Of the files that it touches.

    /// Reads a patch file, and works out from the checkout's folders how its paths are meant.
    static Result<Diff> read(const QString& file, const QString& checkout);
    /// `files` must hold `paths`, and the result holds just those. Git works on copies of them.
    Result<FileImages> appliedTo(const FileImages& files, PatchDirection direction, Anchoring anchoring) const;
};

/// Makes the change from `from` to `to` in a file that may have been edited since. Fails where both touch the same
/// lines.
Result<std::optional<FileImage>> merged(const std::optional<FileImage>& current, const std::optional<FileImage>& from,
                                        const std::optional<FileImage>& to);

/// Empty if they are equal.
QByteArray makeDiff(const QString& path, const QByteArray& before, const QByteArray& after);

} // namespace tfw
