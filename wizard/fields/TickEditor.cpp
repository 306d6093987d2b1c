#include "wizard/fields/TickEditor.h"

#include "core/base/Lists.h"
#include "core/profile/ListEditing.h"
#include "widgets/Look.h"
#include "wizard/fields/TextEditor.h"

#include <QCheckBox>
#include <QGridLayout>

namespace tfw {

TickEditor::TickEditor(const Option& option)
    : m_option(option)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    if (option.type != OptionType::Capabilities && option.type != OptionType::Gfx)
        return;
    m_text = new TextEditor(option);
    layout()->addWidget(m_text);
    setFocusProxy(m_text);
    connect(m_text, &Editor::edited, this, &Editor::edited);
    connect(m_text, &Editor::cleared, this, &Editor::cleared);
}

void TickEditor::buildBoxes(const QList<Candidate>& candidates)
{
    const int boxesInRow = m_option.type == OptionType::Capabilities ? 6 : 4; // the others have longer names
    delete m_grid;
    m_boxes.clear();
    m_grid = new QWidget;
    static_cast<QBoxLayout*>(layout())->insertWidget(0, m_grid);
    auto* grid = new QGridLayout(m_grid);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(3);
    int row = -1;
    int column = 0;
    QString group;
    for (const Candidate& candidate : candidates) {
        const bool startsGroup = candidate.group != group;
        group = candidate.group;
        if (startsGroup || group.isEmpty() || column > boxesInRow) {
            ++row;
            column = group.isEmpty() ? 0 : 1;
        }
        if (startsGroup)
            grid->addWidget(new QLabel(group), row, 0);
        auto* box = m_boxes.emplace_back(new QCheckBox(candidate.label));
        box->setObjectName(m_option.id + ':' + candidate.value);
        box->setAccessibleDescription(candidate.help);
        grid->addWidget(box, row, column++, Qt::AlignTop);
        if (!candidate.help.isEmpty())
            grid->addWidget(look::label(candidate.help), row, column, 1, boxesInRow + 1);
        connect(box, &QCheckBox::clicked, this,
                [this, item = candidate.value](bool on) { emit edited(withItem(m_option, m_value, item, on)); });
    }
    grid->setColumnStretch(boxesInRow + 1, 1);
    m_grid->show();
}

void TickEditor::display(const Setting& setting)
{
    m_value = setting.value.value_or(QString());
    const QStringList offered = mapped(setting.candidates, &Candidate::value);
    if (offered != m_offered) {
        m_offered = offered;
        buildBoxes(setting.candidates);
    }
    for (qsizetype i = 0; i < m_boxes.size(); ++i) {
        const Candidate& candidate = setting.candidates[i];
        const bool isTicked = hasItem(m_option, m_value, candidate.value);
        m_boxes[i]->setChecked(isTicked);
        m_boxes[i]->setEnabled(isTicked || candidate.verdict.fit != Fit::Unusable);
        m_boxes[i]->setToolTip(look::plainToolTip(candidate.verdict.note));
    }
    if (m_text)
        m_text->display(setting);
}

} // namespace tfw
