#pragma once

#include "core/record/RunState.h"

#include <QElapsedTimer>

namespace tfw::cli {

/// `Build | 12 / 30 actions | 20 s | about 30 s left`
QString statusLine(const RunState& state);

/// A few lines that are redrawn in place on a terminal, and an occasional line anywhere else.
class ProgressView
{
public:
    void show(const RunState& state);
    void clear();

private:
    void draw(const RunState& state, int width);

    QStringList m_drawn;
    std::pair<int, RunStatus> m_phase{-1, RunStatus::Running};
    QElapsedTimer m_sinceLine;
};

} // namespace tfw::cli
