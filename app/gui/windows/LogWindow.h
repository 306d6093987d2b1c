#pragma once

#include "core/log/Diagnosis.h"

#include <QMainWindow>

namespace tfw {

class FindingList;
class LogPane;

/// Any saved or pasted log, with its diagnosis.
class LogWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit LogWindow(const QString& file);
    /// Keeps the text in a file that goes with the window. Null if that cannot be written.
    static LogWindow* ofText(const QString& text);

private:
    void showVerdict(const LogVerdict& verdict);

    QString m_file;
    LogVerdict m_verdict;
    LogPane* m_pane;
    FindingList* m_findings;
};

} // namespace tfw
