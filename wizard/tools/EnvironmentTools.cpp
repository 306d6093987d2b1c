#include "wizard/tools/EnvironmentTools.h"

#include "core/recipe/EnvironmentPlan.h"
#include "core/recipe/Installing.h"
#include "widgets/Look.h"
#include "wizard/ApplyRemedy.h"

namespace tfw {

EnvironmentTools::EnvironmentTools(ProfileModel* model)
    : ToolRow(model)
{
    const auto canFill = [this] {
        const auto plan = planEnvironment(setup());
        return plan && plan->newFolder.isEmpty() && !plan->commands.isEmpty();
    };
    offer(tr("&Install what is missing…"), "fillEnvironment", canFill, [this] { propose({}); });
    offer(
        tr("&Make an environment…"), "makeEnvironment", [model] { return model->hasCheckout(); },
        [this] { propose(defaultEnvironmentFolder(setup())); });
}

void EnvironmentTools::propose(const QString& folder)
{
    const auto plan = planEnvironment(setup(), folder);
    if (!plan)
        return look::tell(this, tr("Python environment"), plan.error().text());
    applyRemedy(this, model(), MakeEnvironment{*plan});
}

} // namespace tfw
