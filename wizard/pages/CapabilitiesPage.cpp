#include "wizard/pages/CapabilitiesPage.h"

#include "core/base/Lists.h"
#include "core/profile/ListEditing.h"
#include "widgets/Look.h"
#include "widgets/RowTable.h"

#include <QLineEdit>

namespace tfw {

CapabilitiesPage::CapabilitiesPage(ProfileModel* model)
    : FormPage(model, tr("Compute capabilities"),
               tr("Which GPUs must the result run on? Each extra one adds build time."))
    , m_query(look::searchField("cardSearch", tr("Look a card up by its name, then click it to add it")))
    , m_cards(new RowTable({tr("Card"), tr("Architecture"), tr("Target")}, 0, tr("No card of that name is known.")))
    , m_greyed(look::hint())
{
    m_cards->setObjectName("cards");
    m_cards->setFixedHeight(7 * fontMetrics().height());
    addWidget(m_query);
    addWidget(m_cards);
    addFieldsOf(Page::Capabilities);
    addWidget(m_greyed);

    connect(m_query, &QLineEdit::textChanged, this, &CapabilitiesPage::search);
    const auto add = [this](const QString& name) {
        const QString target = findBy(gpuCatalog(), &Gpu::name, name)->target;
        const Setting setting = setup().settings.value(optionId());
        const Candidate* candidate = findBy(setting.candidates, &Candidate::value, target);
        if (candidate && candidate->verdict.fit == Fit::Unusable)
            return look::tell(this, name,
                              QStringList{target + ':', candidate->verdict.note, candidate->verdict.fix}.join(' '));
        std::ignore = this->model()->set(
            optionId(), withItem(optionOf(optionId()), setting.value.value_or(QString()), target, true));
    };
    connect(m_cards, &RowTable::opened, this, add);
    connect(m_cards, &QTreeWidget::itemClicked, this, [this, add] { add(m_cards->currentKey()); });
}

QString CapabilitiesPage::optionId() const
{
    return vendor() == GpuVendor::Amd ? key::gfxTargets.id() : key::capabilities.id();
}

GpuVendor CapabilitiesPage::vendor() const
{
    return setup().uses(Accelerator::Rocm) ? GpuVendor::Amd : GpuVendor::Nvidia;
}

void CapabilitiesPage::search()
{
    m_cards->setVisible(!m_query->text().isEmpty());
    m_cards->setRows(mapped(searchGpus(vendor(), m_query->text()), [](const Gpu& gpu) {
        return RowTable::Row{gpu.name, {gpu.name, gpu.architecture, gpu.target}};
    }));
}

void CapabilitiesPage::refresh()
{
    FormPage::refresh();
    search();
    QMap<QString, QStringList> byReason;
    for (const Candidate& candidate : setup().settings.value(optionId()).candidates) {
        if (candidate.verdict.fit == Fit::Unusable)
            byReason[candidate.verdict.note].append(candidate.value);
    }
    QStringList lines;
    for (const auto& [reason, values] : byReason.asKeyValueRange())
        lines.append(tr("Greyed out (%1): %2").arg(values.join(", "), reason));
    look::setOptionalText(m_greyed, lines.join('\n'));
}

} // namespace tfw
