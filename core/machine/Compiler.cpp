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
        paths += glob(prefix + "/bin/*-conda*-linux-gnu-gcc") + glob(prefix + "/bin/clang");
    paths = mapped(withoutAliases(paths), realPath);
    paths.removeIf([](const QString& path) { return path.endsWith("cache") || path.endsWith("distcc"); });
    return paths;
}

Compiler probeCompiler(const QString& path)
{
    using namespace std::chrono_literals;
    Compiler compiler{realPath(path)};
    const auto banner = outputOf({compiler.path, {"--version"}}, 20s);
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
    // Fails both without the C++ front end and without the standard library's headers.
    compiler.compilesCxx =
        compiler.problem.isEmpty()
        && outputOf({compiler.path, {"-x", "c++", "-fsyntax-only", "-include", "cstddef", "/dev/null"}}, 20s);
    return compiler;
}

} // namespace tfw
