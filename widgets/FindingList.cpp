#include "widgets/FindingList.h"

#include "core/base/Result.h"
#include "widgets/Look.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QStyle>

namespace tfw {

FindingList::FindingList(QWidget* parent)
    : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    hide();
}

void FindingList::setFindings(const Findings& findings)
{
    if (findings == m_findings)
        return;
    m_findings = findings;
    for (QWidget* row : std::as_const(m_rows)) {
        row->hide();
        row->deleteLater(); // its button may be what brought us here
    }
    m_rows.clear();
    for (const Finding& finding : findings) {
        layout()->addWidget(m_rows.emplace_back(makeRow(finding)));
        m_rows.last()->show(); // now, so that it counts when the height is asked
    }
    setVisible(!findings.isEmpty());
}

QWidget* FindingList::makeRow(const Finding& finding)
{
    constexpr std::array icons{QStyle::SP_MessageBoxCritical, QStyle::SP_MessageBoxWarning,
                               QStyle::SP_MessageBoxInformation};
    const std::array names{tr("Error"), tr("Warning"), tr("Note")};
    auto* icon = new QLabel;
    icon->setPixmap(style()->standardIcon(icons.at(std::size_t(finding.severity))).pixmap(fontMetrics().height()));
    icon->setAccessibleName(names.at(std::size_t(finding.severity)));

    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(look::label(Error{finding.message, finding.fix}.text()));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(icon, 0, Qt::AlignTop);
    layout->addLayout(texts, 1);

    const auto addButton = [&](const QString& text, const QString& tip, auto onClick) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        button->setToolTip(look::plainToolTip(tip));
        connect(button, &QPushButton::clicked, this, onClick);
        layout->addWidget(button, 0, Qt::AlignTop);
        return button;
    };
    if (!finding.command().isEmpty()) {
        QLabel* command = look::label(finding.command());
        command->setFont(look::fixedFont());
        texts->addWidget(command);
        addButton(tr("Copy"), tr("Copy the command"),
                  [text = finding.command()] { QGuiApplication::clipboard()->setText(text); });
    }
    if (const auto remedy = finding.automaticRemedy())
        addButton(tr("Fix"), summaryOf(*remedy), [this, remedy] { emit remedyChosen(*remedy); })->setObjectName("fix");
    return row;
}

} // namespace tfw
