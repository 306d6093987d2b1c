#pragma once

#include "core/record/History.h"
#include "wizard/pages/ModelPage.h"

class QCheckBox;
class QLabel;
class QPushButton;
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
    QString verdict() const;
    void showForecast();

    QString m_precedentOf; ///< The lineage.
    std::optional<Precedent> m_precedent;
    QLabel* m_verdict;
    QPushButton* m_getReady;
    QLabel* m_forecast;
    FindingList* m_findings;
    QScrollArea* m_scroller;
    QCheckBox* m_overrule;
    QTabWidget* m_tabs;
    CodeView* m_rcFile;
    CodeView* m_commands;
};

} // namespace tfw
