#include "core/machine/RememberedAnswer.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"

#include <QDateTime>
#include <QFileInfo>

namespace tfw {

RememberedAnswer::RememberedAnswer(const QString& question, const QStringList& stamps)
{
    QString identity = question;
    for (const QString& stamp : stamps) {
        const QFileInfo info(stamp);
        identity += QString(" %1 %2").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch());
    }
    m_file = locations::cache() + "/answers/" + sha256Of(identity.toUtf8());
}

std::optional<QByteArray> RememberedAnswer::read() const
{
    const auto answer = readFile(m_file);
    const bool isFresh = answer && QFileInfo(m_file).lastModified().daysTo(QDateTime::currentDateTime()) < 7;
    return isFresh ? std::optional(*answer) : std::nullopt;
}

void RememberedAnswer::write(const QByteArray& answer) const
{
    std::ignore = writeFile(m_file, answer); // it is asked again next time
}

} // namespace tfw
