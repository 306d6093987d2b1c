#include "wizard/pages/AllPages.h"

#include "wizard/pages/AcceleratorPage.h"
#include "wizard/pages/CapabilitiesPage.h"
#include "wizard/pages/FeaturesPage.h"
#include "wizard/pages/OptimizationPage.h"
#include "wizard/pages/ProductPage.h"
#include "wizard/pages/PythonPage.h"
#include "wizard/pages/ResourcesPage.h"
#include "wizard/pages/ReviewPage.h"
#include "wizard/pages/SourcePage.h"

namespace tfw {

QList<ModelPage*> makePages(ProfileModel* model)
{
    return {new ProductPage(model),     new SourcePage(model),       new PythonPage(model),
            new AcceleratorPage(model), new CapabilitiesPage(model), new OptimizationPage(model),
            new FeaturesPage(model),    new ResourcesPage(model),    new ReviewPage(model)};
}

} // namespace tfw
