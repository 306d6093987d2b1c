#pragma once

#include "core/base/Command.h"

#include <QObject>

namespace tfw {

/// The one program that a supervisor runs at a time.
class Child : public QObject
{
    Q_OBJECT

public:
    /// With an `outputFile`, what it prints goes there instead.
    virtual void start(const Command& command, const QString& outputFile) = 0;
    /// Asks it to end, and kills it if it does not.
    virtual void interrupt() = 0;
    /// 0 while none runs.
    virtual pid_t pid() const = 0;

signals:
    void printed(const QByteArray& bytes);
    /// `status` is 128 plus the signal's number if one ended the program, and 127 if it did not start.
    void ended(int status);
};

} // namespace tfw
