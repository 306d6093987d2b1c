#pragma once

#include <QStringList>

#include <optional>

namespace tfw {

/// A slow answer that is kept on disk for a week, or until one of `stamps` changes.
class RememberedAnswer
{
public:
    RememberedAnswer(const QString& question, const QStringList& stamps);

    std::optional<QByteArray> read() const;
    void write(const QByteArray& answer) const;

private:
    QString m_file;
};

} // namespace tfw
