#include "core/forecast/Compiles.h"

#include <QRegularExpression>

namespace tfw {

QByteArray Compile::header()
{
    return "bytes\theader_bytes\tsource\n";
}

QByteArray Compile::toLine() const
{
    return QByteArray::number(size.count()) + '\t' + QByteArray::number(headers.count()) + '\t' + source.toUtf8()
           + '\n';
}

std::optional<Compile> Compile::fromLine(const QByteArray& line)
{
    const QByteArrayList fields = line.split('\t');
    if (fields.size() < 3 || line == header())
        return std::nullopt;
    return Compile{QString::fromUtf8(fields[2].trimmed()), Bytes(fields[0].toLongLong()),
                   Bytes(fields[1].toLongLong())};
}

QString sourceIn(const QString& path)
{
    static const QRegularExpression root(R"(^(bazel-out/[^/]+/(bin|genfiles)/)?((external|\.\.)/[^/]+/)?)");
    return path.mid(root.match(path).capturedLength());
}

} // namespace tfw
