#include "core/prepare/PythonEnvironment.h"

#include "core/base/Lists.h"
#include "core/base/OwnedFolder.h"
#include "core/prepare/Conda.h"

namespace tfw {

Result<> createEnvironment(const EnvironmentPlan& plan, const Task& task)
{
    const auto made = OwnedFolder::claim(plan.newFolder);
    if (!made && !plan.newFolder.isEmpty())
        return fail(made.error());
    auto done = runAll(mapped(plan.commands, withInstallerSettings), task);
    if (!done && made)
        std::ignore = made->remove();
    return done;
}

} // namespace tfw
