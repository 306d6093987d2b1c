#include "wizard/pages/ReviewPage.h"

#include "core/base/Background.h"
#include "core/check/Checks.h"
#include "core/check/Readiness.h"
#include "core/recipe/MakePlan.h"
#include "widgets/CodeView.h"
#include "widgets/FindingList.h"
#include "widgets/Look.h"
#include "wizard/ApplyRemedy.h"
#include "wizard/tools/GetReadyDialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace tfw {

ReviewPage::ReviewPage(ProfileModel* model)
    : ModelPage(model, tr("Review"), tr("This is exactly what will be written and run."))
    , m_verdict(look::heading({}))
    , m_getReady(new QPushButton(tr("&Get ready…")))
    , m_forecast(look::label())
    , m_findings(new FindingList)
    , m_scroller(new QScrollArea)
    , m_overrule(new QCheckBox(tr("Build in spite of these &errors")))
    , m_tabs(new QTabWidget)
    , m_rcFile(new CodeView("Bazelrc"))
    , m_commands(new CodeView("Bash"))
{
    m_verdict->setObjectName("verdict");
    m_getReady->setObjectName("getReady");
    m_getReady->setAutoDefault(false);
    m_forecast->setObjectName("forecast");
    m_rcFile->setAccessibleName(tr("The rc file"));
    m_commands->setAccessibleName(tr("Commands"));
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
    auto* top = new QHBoxLayout;
    top->addWidget(m_verdict, 1);
    top->addWidget(m_getReady);
    layout->addLayout(top);
    layout->addWidget(m_forecast);
    layout->addWidget(m_scroller);
    layout->addWidget(m_overrule);
    layout->addWidget(m_tabs, 1);
    connect(m_getReady, &QPushButton::clicked, this, [this, model] { offerToGetReady(this, model); });
    connect(m_overrule, &QCheckBox::toggled, this, &ModelPage::completeChanged);
    connect(m_findings, &FindingList::remedyChosen, this,
            [this, model](const Remedy& remedy) { applyRemedy(this, model, remedy); });
}

bool ReviewPage::isComplete() const
{
    return model()->hasCheckout() && !model()->isBusy() && !model()->awaitsReview() && canConfigure(setup())
           && (!hasErrors(model()->findings()) || m_overrule->isChecked());
}

void ReviewPage::refresh()
{
    const Findings& findings = model()->findings();
    m_verdict->setText(verdict());
    m_getReady->setVisible(
        std::ranges::any_of(findings, [&](const Finding& one) { return isForGetReady(one, setup()); }));
    m_getReady->setEnabled(!model()->isBusy() && !model()->awaitsReview());
    m_findings->setFindings(findings);
    m_overrule->setVisible(hasErrors(findings) && canConfigure(setup()));
    const int needed = findings.isEmpty() ? 0 : m_findings->heightForWidth(std::max(width() - 30, 400));
    m_scroller->setFixedHeight(std::min(needed + 4, 15 * fontMetrics().height()));
    if (!model()->hasCheckout())
        return;

    showForecast();
    const Plan plan = makePlan(setup());
    const QList<PlannedFile> files = plan.configuration();
    m_tabs->setTabVisible(0, !files.isEmpty());
    m_tabs->setTabText(0, setup().checkout.project.rcFile);
    m_rcFile->setCode(files.value(0).text);
    m_commands->setCode(plan.commandsText());
}

QString ReviewPage::verdict() const
{
    if (!model()->hasCheckout())
        return tr("No source is chosen.");
    if (model()->awaitsReview())
        return tr("Nothing has been checked yet.");
    if (model()->isBusy())
        return tr("Still checking…");
    if (hasErrors(model()->findings()))
        return tr("This build would fail.");
    return tr("Ready to build: %1").arg(setup().checkout.title());
}

void ReviewPage::showForecast()
{
    const QString lineage = lineageOf(setup());
    if (lineage != m_precedentOf) {
        m_precedentOf = lineage;
        m_precedent.reset();
        inBackground(
            this, [path = setup().checkout.path, lineage] { return precedentFor(path, lineage); },
            [this, lineage](const std::optional<Precedent>& precedent) {
                if (lineage != m_precedentOf)
                    return;
                m_precedent = precedent;
                refresh();
            });
    }
    const auto changes = sinceLastBuild(setup());
    m_forecast->setText(forecastText(setup(), m_precedent) + (changes ? ' ' + recompileText(*changes) : QString()));
}

} // namespace tfw
