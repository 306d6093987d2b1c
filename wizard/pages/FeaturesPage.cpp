#include "wizard/pages/FeaturesPage.h"

#include "core/base/Lists.h"
#include "widgets/Look.h"

#include <QLineEdit>

namespace tfw {

FeaturesPage::FeaturesPage(ProfileModel* model)
    : FormPage(model, tr("Features"), tr("What goes into the build? These are the questions that this source asks."))
    , m_query(look::searchField("featureSearch", tr("Search, also by the variables of ./configure")))
    , m_noMatch(look::hint(tr("This source has no such feature.")))
{
    addWidget(m_query);
    addWidget(m_noMatch);
    addFieldsOf(Page::Features);
    connect(m_query, &QLineEdit::textChanged, this, &FeaturesPage::refresh);
}

void FeaturesPage::refresh()
{
    FormPage::refresh();
    m_noMatch->setVisible(!showsAnyField() && !model()->isShowingOnlyChanges());
}

bool FeaturesPage::shows(const OptionField& field) const
{
    const Option& option = field.option();
    const QList<Candidate> candidates = setup().settings.value(option.id).candidates;
    const QStringList texts = mapped(candidates, &Candidate::label) << mapped(candidates, &Candidate::help) << option.id
                                                                    << option.label << option.help << option.variable;
    return FormPage::shows(field) && !texts.filter(m_query->text().trimmed(), Qt::CaseInsensitive).isEmpty();
}

bool FeaturesPage::isUnfolded() const
{
    return FormPage::isUnfolded() || !m_query->text().isEmpty();
}

} // namespace tfw
