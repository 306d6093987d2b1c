#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Version.h"
#include "core/machine/Host.h"

namespace tfw {

enum class CompilerKind { Gcc, Clang, AppleClang };
constexpr auto enumNames(CompilerKind)
{
    return std::array{"gcc", "clang", "apple-clang"};
}

struct Compiler
{
    QString path; ///< With links resolved: behind a link, Bazel mistakes a compiler's own headers for undeclared ones.
    QString problem{};
    CompilerKind kind = CompilerKind::Gcc;
    Version version{};
    bool compilesCxx = false;
    Version glibc{};     ///< Of the headers that it compiles against, which may be its own. Null if unknown.
    Version libstdcxx{}; ///< The major version of its C++ headers; a Clang borrows those of some GCC. Null if unknown.
    Version lld{};       ///< Of the lld that it can link with, which Bazel then prefers. Null if there is none.

    bool isClang() const { return kind != CompilerKind::Gcc; }
    /// `GCC 12.2.0`
    QString title() const;
};

QStringList findCompilers(const Host& host);
/// Those of the environment that a Python belongs to.
QStringList compilersBeside(const QString& python);
Compiler probeCompiler(const QString& path);

} // namespace tfw
