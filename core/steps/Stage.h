#pragma once

#include "core/base/EnumNames.h"

namespace tfw {

/// What a step is called, in the window and in the `kind` of its JSON.
enum class Stage { Configure, Patch, Fetch, Build, Package, Save, Tag, Install, Requirements, Import };
constexpr auto enumNames(Stage)
{
    return std::array{"configure", "patch", "fetch",   "build",        "package",
                      "save",      "tag",   "install", "requirements", "import"};
}

QString titleOf(Stage stage);

} // namespace tfw
