#pragma once

#include "wizard/pages/FormPage.h"

namespace tfw {

class AcceleratorPage : public FormPage
{
    Q_OBJECT

public:
    explicit AcceleratorPage(ProfileModel* model);

    bool isRelevant() const override;

protected:
    bool shows(const OptionField& field) const override;
};

} // namespace tfw
