#pragma once

#include "wizard/pages/FormPage.h"

class QRadioButton;

namespace tfw {

class FindingList;

/// Asks what to make, before anything else is known.
class ProductPage : public FormPage
{
    Q_OBJECT

public:
    explicit ProductPage(ProfileModel* model);

    bool isRelevant() const override { return true; }

protected:
    void refresh() override;
    bool shows(const OptionField& field) const override;

private:
    void choose(Product product);

    QMap<Product, QRadioButton*> m_buttons;
    FindingList* m_problems;
};

} // namespace tfw
