#include "wizard/Draft.h"

#include "core/base/Files.h"
#include "core/profile/Library.h"
#include "core/profile/ProfileFile.h"

#include <QFile>

namespace tfw {

Draft::Draft(ProfileModel* model, const QString& path)
    : QObject(model)
    , m_model(model)
    , m_path(path.isEmpty() ? newDraftPath() : path)
{
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(model, &ProfileModel::edited, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &Draft::write);
}

void Draft::keep()
{
    if (m_pause.isActive())
        write();
}

void Draft::discard()
{
    m_pause.stop();
    m_writer.start([path = m_path] { QFile::remove(path); });
}

void Draft::write()
{
    m_pause.stop();
    m_writer.start(
        [path = m_path, text = profileText(m_model->profile())] { std::ignore = writeFile(path, text.toUtf8()); });
}

} // namespace tfw
