#pragma once

#include "core/base/EnumNames.h"

namespace tfw {

/// What a step is called, in the window and in the `kind` of its JSON.
enum class Stage {
    Configure,
    Patch,
    Fetch,
    Build,
    Package,
    Save,
    Tag,
    Install,
    Requirements,
    Import,
    Library,
    Outputs,
    Try,
    Test
};
constexpr auto enumNames(Stage)
{
    return std::array{"configure", "patch",        "fetch",  "build",   "package", "save", "tag",
                      "install",   "requirements", "import", "library", "outputs", "try",  "test"};
}

/// Whether Bazel runs its actions in it.
constexpr bool runsActions(Stage stage)
{
    return stage == Stage::Build || stage == Stage::Test;
}

QString titleOf(Stage stage);

} // namespace tfw
