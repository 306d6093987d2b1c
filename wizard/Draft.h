#pragma once

#include "wizard/ProfileModel.h"

#include <QThreadPool>

namespace tfw {

/// Keeps an unfinished wizard on disk, from its first edit on.
class Draft : public QObject
{
public:
    /// `path` is that of a draft that is being continued, or empty.
    Draft(ProfileModel* model, const QString& path);

    /// Writes the latest edit at once, since the wizard is closing.
    void keep();
    /// The choices are stored elsewhere now. A further edit starts the draft again.
    void discard();

private:
    void write();

    ProfileModel* m_model;
    QString m_path;
    QTimer m_pause;
    QThreadPool m_writer; ///< One thread, so that the removal comes after the last write.
};

} // namespace tfw
