#pragma once

#include "wizard/pages/ModelPage.h"

class QCheckBox;
class QLabel;
class QScrollArea;
class QTabWidget;

namespace tfw {

class CodeView;
class FindingList;

class ReviewPage : public ModelPage
{
    Q_OBJECT

public:
    explicit ReviewPage(ProfileModel* model);

    /// Whether the build may start.
    bool isComplete() const override;

protected:
    void refresh() override;

private:
    QLabel* m_verdict;
    FindingList* m_findings;
    QScrollArea* m_scroller;
    QCheckBox* m_overrule;
    QTabWidget* m_tabs;
    CodeView* m_rcFile;
    CodeView* m_commands;
};

} // namespace tfw
