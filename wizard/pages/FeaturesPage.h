#pragma once

#include "wizard/pages/FormPage.h"

class QLineEdit;

namespace tfw {

class FeaturesPage : public FormPage
{
    Q_OBJECT

public:
    explicit FeaturesPage(ProfileModel* model);

protected:
    void refresh() override;
    bool shows(const OptionField& field) const override;
    bool isUnfolded() const override;

private:
    QLineEdit* m_query;
    QLabel* m_noMatch;
};

} // namespace tfw
