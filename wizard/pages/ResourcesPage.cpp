#include "wizard/pages/ResourcesPage.h"

namespace tfw {

ResourcesPage::ResourcesPage(ProfileModel* model)
    : FormPage(model, tr("Resources"), tr("How much of this machine may the build use?"))
{
    addFieldsOf(Page::Resources);
}

} // namespace tfw
