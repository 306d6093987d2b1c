#pragma once

#include "core/machine/Machine.h"

#include <QSet>

#include <functional>

class QThreadPool;

namespace tfw {

/// One independent question to the machine. `ask` blocks, and is safe on any thread.
struct Probe
{
    QString key; ///< Equal for probes that ask the same.
    std::function<Machine()> ask;
    Machine meanwhile{}; ///< What a window can show until the answer comes.
};

/// What the user's choices name, which detection might not find by itself. Empty fields ask nothing.
struct Hints
{
    QString python{};
    QString pythonSearchPath{};
    bool importTensorFlow = false;
    QString compiler{};
    QString bazel{};
    QStringList cudaRoots{};
    QString rocm{};
    QStringList sdks{};
    QStringList places{};
};

/// The platform and Bazel: all that a plain workspace needs.
QList<Probe> discoverBasicProbes(const Host& host);

/// Scans the usual places, so keep it off the GUI thread.
QList<Probe> discoverProbes(const Host& host);

/// Touches no file.
QList<Probe> probesFor(const Host& host, const Hints& hints);

/// Wide, since probes mostly wait: one that hangs holds up no other.
QThreadPool* probePool();

/// Runs the probes side by side and merges their answers.
Machine askAll(const QList<Probe>& probes);

/// Keeps a question from being asked twice.
class AskedProbes
{
public:
    /// Those that have not been through here before.
    QList<Probe> fresh(const QList<Probe>& probes);

private:
    QSet<QString> m_keys;
};

} // namespace tfw
