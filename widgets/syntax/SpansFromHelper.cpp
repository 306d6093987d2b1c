#include "core/base/Locations.h"
#include "widgets/syntax/Spans.h"

#include <QProcess>

namespace tfw {

std::vector<Span> highlight(const QString& text, const QString& language, bool dark)
{
    QProcess helper;
    helper.start(locations::sibling("tfwizard-highlight"), {language, dark ? QString("dark") : QString("light")});
    helper.write(text.toUtf8());
    helper.closeWriteChannel();
    helper.waitForFinished();
    std::vector<Span> spans;
    while (helper.canReadLine()) {
        const QByteArrayList fields = helper.readLine().trimmed().split(' ');
        if (fields.size() == 5)
            spans.push_back({.line = fields[0].toInt(),
                             .column = fields[1].toInt(),
                             .length = fields[2].toInt(),
                             .colour = fields[3].toUInt(),
                             .isBold = fields[4] == "1"});
    }
    return spans;
}

} // namespace tfw
