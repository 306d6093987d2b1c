#include "core/forecast/Compiles.h"

#include "core/base/Files.h"
#include "core/forecast/IncludeGraph.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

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

QList<Compile> measureCompiles(const QString& listing, const QString& checkout, const QString& outputBase)
{
    static const QRegularExpression action(R"(^action 'Compiling (.+?)( \[for \w+\])?'$)");
    static const QRegularExpression target(R"(^  Target: @*([^/]*)//)");
    QFile file(listing);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QString external = outputBase + "/external/";
    IncludeGraph includes(QStringList{checkout} + glob(external + '*'));
    QList<Compile> compiles;
    QSet<size_t> seen;
    QRegularExpressionMatch latest;
    while (!file.atEnd()) {
        const QString line = QString::fromUtf8(file.readLine());
        if (line.startsWith("action "))
            latest = action.match(line);
        const QRegularExpressionMatch owner = target.match(line);
        if (!owner.hasMatch() || !latest.hasMatch())
            continue;
        // A library has each compile twice, with and without -fPIC, and a build wants one of them.
        if (const size_t identity = qHashMulti(0, latest.captured(), line); !seen.contains(identity)) {
            seen.insert(identity);
            const QString source = sourceIn(latest.captured(1));
            const QString path = (owner.captured(1).isEmpty() ? checkout : external + owner.captured(1)) + '/' + source;
            compiles.append({source, Bytes(QFileInfo(path).size()), includes.sizeOfHeaders(path)});
        }
    }
    return compiles;
}

} // namespace tfw
