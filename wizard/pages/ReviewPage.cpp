#include "wizard/pages/ReviewPage.h"

#include "core/check/Checks.h"
#include "core/recipe/MakePlan.h"
#include "widgets/CodeView.h"
#include "widgets/FindingList.h"
#include "widgets/Look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollArea>
#include <QTabWidget>

namespace tfw {

ReviewPage::ReviewPage(ProfileModel* model)
    : ModelPage(model, tr("Review"), tr("This is exactly what will be written and run."))
    , m_verdict(look::heading({}))
    , m_findings(new FindingList)
    , m_scroller(new QScrollArea)
    , m_overrule(new QCheckBox(tr("Build in spite of these &errors")))
    , m_tabs(new QTabWidget)
    , m_rcFile(new CodeView("Bazelrc"))
    , m_commands(new CodeView("Bash"))
{
    m_verdict->setObjectName("verdict");
    m_overrule->setObjectName("overrule");
    m_rcFile->setObjectName("rcFile");
    m_commands->setObjectName("commands");
    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setContentsMargins(0, 0, 6, 0);
    list->addWidget(m_findings);
    list->addStretch();
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(content);
    m_tabs->addTab(m_rcFile, {});
    m_tabs->addTab(m_commands, tr("Commands"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_verdict);
    layout->addWidget(m_scroller);
    layout->addWidget(m_overrule);
    layout->addWidget(m_tabs, 1);
    connect(m_overrule, &QCheckBox::toggled, this, &ModelPage::completeChanged);
    connect(m_findings, &FindingList::remedyChosen, this,
            [model](const Remedy& remedy) { std::ignore = model->set(remedy.option, remedy.value); });
}

bool ReviewPage::isComplete() const
{
    return model()->hasCheckout() && !model()->isBusy() && canConfigure(setup())
           && (!hasErrors(model()->findings()) || m_overrule->isChecked());
}

void ReviewPage::refresh()
{
    const Findings& findings = model()->findings();
    m_verdict->setText(model()->isBusy()     ? tr("Still looking at this machine…")
                       : hasErrors(findings) ? tr("This build would fail.")
                                             : tr("Ready to build: %1").arg(setup().checkout.title()));
    m_findings->setFindings(findings);
    m_overrule->setVisible(hasErrors(findings) && canConfigure(setup()));
    const int needed = findings.isEmpty() ? 0 : m_findings->heightForWidth(std::max(width() - 30, 400));
    m_scroller->setFixedHeight(std::min(needed + 4, 15 * fontMetrics().height()));
    if (!model()->hasCheckout())
        return;

    const Plan plan = makePlan(setup());
    const QList<PlannedFile> files = plan.steps.first().files;
    m_tabs->setTabVisible(0, !files.isEmpty());
    m_tabs->setTabText(0, setup().checkout.project.rcFile);
    m_rcFile->setCode(files.value(0).text);
    m_commands->setCode(plan.commandsText());
}

} // namespace tfw
