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
    bool shows(const OptionField& field) const override;
    bool isUnfolded() const override;

private:
    QLineEdit* m_query;
};

} // namespace tfw
