#include "wizard/tools/EnvironmentTools.h"

#include "core/prepare/PythonEnvironment.h"
#include "core/recipe/Installing.h"
#include "widgets/Look.h"
#include "widgets/Sheet.h"
#include "widgets/TaskDialog.h"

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
    const QString title = tr("Python environment");
    const auto plan = planEnvironment(setup(), folder);
    if (!plan)
        return look::tell(this, title, plan.error().text());
    const auto adopt = [this, plan = *plan] {
        model()->replace(plan.chosenIn(model()->profile()));
        model()->detectAgain();
    };
    (new Sheet(this, title, tr("These commands will run. They change no Python of the system."),
               Sheet::code(plan->commandsText(), "Bash")))
        ->offer(tr("&Run them"), [this, title, adopt, plan = *plan] {
            TaskDialog::start(
                this, title, [plan](const Task& task) { return createEnvironment(plan, task); }, adopt);
        });
}

} // namespace tfw
