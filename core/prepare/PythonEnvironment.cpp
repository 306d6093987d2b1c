#include "core/prepare/PythonEnvironment.h"

#include "core/base/Lists.h"
#include "core/base/OwnedFolder.h"

#include <QRegularExpression>

namespace tfw {

Result<> createEnvironment(const EnvironmentPlan& plan, const Task& task)
{
    const auto made = OwnedFolder::claim(plan.newFolder);
    if (!made && !plan.newFolder.isEmpty())
        return fail(made.error());
    const Environment launcher = launcherEnvironment();
    const auto withSettings = [&](Command command) {
        for (const QString& name : launcher.keys().filter(QRegularExpression("^(CONDA(?!_PREFIX)|MAMBA|UV_|XDG_)")))
            command.environment.insert(name, launcher[name]);
        return withInherited(command);
    };
    auto done = runAll(mapped(plan.commands, withSettings), task);
    if (!done && made)
        std::ignore = made->remove();
    return done;
}

} // namespace tfw
