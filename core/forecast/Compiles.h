#pragma once

#include "core/base/Bytes.h"

#include <QList>
#include <QString>

#include <optional>

namespace tfw {

/// A compile that a run has to do: a line of its `compiles.tsv`.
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

} // namespace tfw
