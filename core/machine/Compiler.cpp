#include "core/machine/Compiler.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace tfw {

QString Compiler::title() const
{
    static const std::array<QString, 3> names{"GCC", "Clang", "Apple Clang"};
    return names.at(std::size_t(kind)) + ' ' + version.toString();
}

QStringList findCompilers(const Host& host)
{
    QStringList paths = host.findPrograms(R"((gcc|clang)(-[\d.]+)?)");
    paths += glob(host.path("/usr/lib/llvm-*/bin/clang")) + glob(host.path("/opt/rh/*/root/usr/bin/gcc"));
    for (const QString& prefix : host.condaEnvironments())
        paths += compilersBeside(prefix + "/bin/python");
    paths = mapped(withoutAliases(paths), realPath);
    paths.removeIf([](const QString& path) { return path.endsWith("cache") || path.endsWith("distcc"); });
    return paths;
}

QStringList compilersBeside(const QString& python)
{
    const QString folder = parentOf(python);
    if (glob(parentOf(folder) + "/conda-meta").isEmpty())
        return {};
    return mapped(glob(folder + "/*-conda*-linux-gnu-gcc").mid(0, 1) + glob(folder + "/clang"), realPath);
}

Compiler probeCompiler(const QString& path)
{
    Compiler compiler{realPath(path)};
    const auto banner = outputOf({compiler.path, {"--version"}});
    if (!banner) {
        compiler.problem = banner.error().message;
    } else if (banner->contains("clang version") || banner->contains("Apple LLVM version")) {
        compiler.kind = banner->startsWith("Apple") ? CompilerKind::AppleClang : CompilerKind::Clang;
        compiler.version = versionIn(capture(*banner, " version (.*)"));
    } else {
        compiler.version = versionIn(capture(*banner, R"(\A\S*(?:cc|\+\+).*?\) (\d.*))"));
    }
    if (banner && compiler.version.isNull())
        compiler.problem = Tr::tr("%1 is neither GCC nor Clang.").arg(path);
    if (!compiler.problem.isEmpty())
        return compiler;
    // Fails both without the C++ front end and without the standard library's headers.
    const auto cxxMacros = outputOf({compiler.path, {"-x", "c++", "-E", "-dM", "-include", "cstddef", "/dev/null"}});
    compiler.compilesCxx = cxxMacros.has_value();
    compiler.libstdcxx =
        Version::fromString(capture(cxxMacros.value_or(QString()), R"(^#define _GLIBCXX_RELEASE (\d+))"));
    if (compiler.libstdcxx.isNull() && !compiler.isClang())
        compiler.libstdcxx = Version(compiler.version.majorVersion());
    const QString linker = outputOf({compiler.path, {"-fuse-ld=lld", "-Wl,--version"}}).value_or(QString());
    compiler.lld = versionIn(capture(linker, R"(\bLLD (\S+))"));
    const QString macros =
        outputOf({compiler.path, {"-x", "c", "-E", "-dM", "-include", "features.h", "/dev/null"}}).value_or(QString());
    if (const QString minor = capture(macros, R"(^#define __GLIBC_MINOR__ (\d+))"); !minor.isEmpty())
        compiler.glibc = Version(2, minor.toInt());
    return compiler;
}

} // namespace tfw
