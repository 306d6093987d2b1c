#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Version.h"
#include "core/machine/Host.h"

namespace tfw {

enum class DeveloperTools { None, CommandLineTools, Xcode };
constexpr auto enumNames(DeveloperTools)
{
    return std::array{"none", "command-line-tools", "xcode"};
}

/// What a Mac has for building. A version is null, and a path empty, where there is no such thing or it does not tell.
struct Apple
{
    Version macOs{};
    bool isAppleSilicon = false; ///< The hardware is, whatever this program was compiled for.
    bool isTranslated = false;   ///< Rosetta runs this program, so the tools that it starts build for Intel.

    DeveloperTools tools = DeveloperTools::None; ///< Those that `xcode-select` has chosen.
    QString developerFolder{};
    Version toolsVersion{};    ///< Of Xcode, or of the command-line tools.
    bool needsLicense = false; ///< Xcode's license has not been agreed to, so none of its tools runs.
    QString sdk{};
    Version sdkVersion{};
    Version clang{}; ///< Apple's own number, which is not LLVM's: Apple Clang 17 is made from LLVM 19.

    QString homebrew{};     ///< Its prefix.
    QString gnuCoreutils{}; ///< The `gnubin` folder, where GNU's programs have their plain names.

    bool canCompile() const { return tools != DeveloperTools::None && !needsLicense; }
};

/// Empty unless the host is a Mac. It blocks.
std::optional<Apple> probeApple(const Host& host);

} // namespace tfw
