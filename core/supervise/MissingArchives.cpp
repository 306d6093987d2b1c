#include "core/supervise/MissingArchives.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace tfw {
namespace {

/// The log is a protocol buffer, in which a download has its addresses, perhaps an output folder (field 2), and then
/// the checksum (field 3, 64 bytes long).
QString checksumAfter(const QString& lastAddress, const QString& log)
{
    return capture(log, QRegularExpression::escape(lastAddress)
                            + R"((?:\x12[\s\S]{1,2}[^\x00-\x1f]*)?\x1a\x40([0-9a-f]{64}))");
}

} // namespace

std::optional<Failure> missingArchives(const QString& output, const QString& downloadLog, const QString& folder)
{
    const LogVerdict verdict = diagnoseText(output);
    const QString log = QString::fromLatin1(readFile(downloadLog, 256_MiB).value_or(QByteArray()));
    QStringList lines;
    for (const QString& list :
         captureAll(output, R"((?:Error downloading|Failed to download repo\w*[^\[\n]*) \[([^\]\n]+)\])")) {
        const QString address = list.split(", ").last();
        const QString checksum = checksumAfter(address, log);
        lines.append(fileNameOf(address) + ", "
                     + (checksum.isEmpty() ? Tr::tr("which has no checksum and so cannot come from a folder")
                                           : "SHA-256 " + checksum)
                     + "\n  " + address);
    }
    lines.removeDuplicates();
    if (lines.isEmpty())
        return std::nullopt;
    return Failure{
        {Tr::tr("%n archive(s) could not be downloaded, and %1 has no copy with the right checksum:", nullptr,
                int(lines.size()))
                 .arg(folder)
             + '\n' + lines.join('\n'),
         Tr::tr(
             "Put them into that folder under these names, then resume. They may bring further downloads to light.")},
        verdict.kind(),
        verdict.line()};
}

} // namespace tfw
