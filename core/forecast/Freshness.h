#pragma once

#include "core/base/Result.h"

#include <QDateTime>
#include <QHash>

namespace tfw {

/// Tells which compiles Bazel will find in its cache, the way that make would: by the age of each object file against
/// that of all it was made from, its flags included.
class Freshness
{
public:
    Freshness(QString checkout, QString outputBase, QString keysFile);

    /// `objects` is the target's folder under `bazel-out`, and `keys` stands for the compile's command.
    bool isUpToDate(const QString& objects, const QString& source, const QString& keys);
    Result<> saveKeys() const;

private:
    struct Key
    {
        QString digest;
        qint64 since = 0; ///< When it took the place of another, in milliseconds since 1970.
    };

    bool isNewerThanItsInputs(const QString& object, qint64 made);
    qint64 changeTimeOf(const QByteArray& input);

    QString m_checkout;
    QString m_outputBase;
    QString m_keysFile;
    QString m_executionRoot;
    QHash<QString, Key> m_keys;
    QHash<QByteArray, qint64> m_changeTimes;
};

} // namespace tfw
