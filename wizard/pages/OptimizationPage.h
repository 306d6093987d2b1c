#pragma once

#include "wizard/pages/FormPage.h"

namespace tfw {

class OptimizationPage : public FormPage
{
    Q_OBJECT

public:
    explicit OptimizationPage(ProfileModel* model);

protected:
    void refresh() override;
    bool shows(const OptionField& field) const override;

private:
    QLabel* m_flags;
};

} // namespace tfw
