#pragma once

#include "wizard/pages/FormPage.h"

namespace tfw {

class RowTable;

class PythonPage : public FormPage
{
    Q_OBJECT

public:
    explicit PythonPage(ProfileModel* model);

protected:
    void refresh() override;

private:
    RowTable* m_table;
};

} // namespace tfw
