#pragma once

#include "wizard/pages/FormPage.h"

class QRadioButton;

namespace tfw {

class FindingList;

class SourcePage : public FormPage
{
    Q_OBJECT

public:
    explicit SourcePage(ProfileModel* model);

    bool isRelevant() const override { return true; }
    bool isComplete() const override;

protected:
    void refresh() override;
    bool shows(const OptionField& field) const override;

private:
    QRadioButton* m_checkout;
    QRadioButton* m_practice;
    QLabel* m_name;
    QLabel* m_details;
    FindingList* m_problem;
};

} // namespace tfw
