#pragma once

#include "wizard/pages/FormPage.h"

namespace tfw {

class ResourcesPage : public FormPage
{
    Q_OBJECT

public:
    explicit ResourcesPage(ProfileModel* model);
};

} // namespace tfw
