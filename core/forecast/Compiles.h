#pragma once

#include "core/base/Bytes.h"

#include <QList>
#include <QString>

#include <optional>

namespace tfw {

/// A compile that a build has ahead of it: a line of a run's `compiles.tsv`.
struct Compile
{
    QString source{}; ///< As sourceIn() gives it.
    Bytes size{};     ///< Nothing if the source has yet to be generated.
    Bytes headers{};  ///< Of all that it includes, system headers aside.

    static QByteArray header();
    QByteArray toLine() const;
    static std::optional<Compile> fromLine(const QByteArray& line);
};

/// A source's path within its repository, from the path that Bazel gives a compiler.
QString sourceIn(const QString& path);

/// Reads the answer to BazelLaunch::listCompilesCommand() from a file, and measures each source. Blocks.
QList<Compile> measureCompiles(const QString& listing, const QString& checkout, const QString& outputBase);

} // namespace tfw
