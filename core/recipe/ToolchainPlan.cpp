#include "core/recipe/ToolchainPlan.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/recipe/Needs.h"
#include "core/recipe/Setup.h"

namespace tfw {
namespace {

using Role = ToolchainPlan::Role;

const Version usualGcc(12);

bool isLinux(const Setup& setup)
{
    return setup.platform().cpu.system == OperatingSystem::Linux;
}

QJsonObject toolchainRow(const QString& id)
{
    static const QJsonArray table = jsonTable("toolchains");
    const auto row = std::ranges::find_if(table, [&](const QJsonValue& one) { return one["id"] == id; });
    if (row == table.end())
        qFatal("toolchains.json has no row %s", qPrintable(id));
    return row->toObject();
}

/// Completes a plan whose role, versions and extra packages are set, and whose program is relative to its folder.
ToolchainPlan filledFrom(const QString& id, ToolchainPlan plan, const Setup& setup)
{
    const Architecture architecture = setup.platform().cpu.architecture;
    const QMap<QString, QString> words{{"{version}", plan.version.toString()},
                                       {"{major}", QString::number(plan.version.majorVersion())},
                                       {"{headers}", plan.libstdcxx.toString()},
                                       {"{glibc}", plan.glibc.toString()},
                                       {"{cudnn}", plan.cudnn.toString()},
                                       {"{arch}", architecture == Architecture::X86 ? "64" : nameOf(architecture)}};
    const auto filled = [&](QString text) {
        for (const auto& [blank, word] : words.asKeyValueRange())
            text.replace(blank, word);
        return text;
    };
    const QJsonObject row = toolchainRow(id);
    const QStringList exact = stringsOf(row["packages"]);
    const QMap<QString, QString> looser = stringMapOf(row["looser"]);
    if (!looser.isEmpty())
        plan.looserPackages = mapped(exact, [&](const QString& one) { return filled(looser.value(one, one)); });
    plan.packages = mapped(exact, filled) + plan.packages;
    plan.title = filled(tableText(row["title"].toString()));
    plan.download = Bytes::parse(row["download"].toString()).value();
    plan.disk = Bytes::parse(row["disk"].toString()).value();
    plan.licences = row["licences"].toString();

    QStringList name{id, plan.version.toString(), sha256Of(plan.packages.join(' ').toUtf8()).left(6)};
    name.removeAll(QString());
    plan.folder = setup.machine.toolchainsFolder + '/' + name.join('-');
    plan.program = plan.folder + plan.program;
    return plan;
}

/// The older the system's headers, the more machines take the result.
Version sysrootFor(const Setup& setup, CompilerKind kind)
{
    if (!setup.oldestGlibc().isNull())
        return setup.oldestGlibc();
    const Version own = setup.platform().glibc;
    const bool allowsNewer = kind == CompilerKind::Clang && (own.isNull() || own >= Version(2, 28));
    return allowsNewer ? Version(2, 28) : Version(2, 17);
}

ToolchainPlan compilerToolchain(const Setup& setup, CompilerKind kind, int major)
{
    const bool isClang = kind == CompilerKind::Clang;
    const Architecture architecture = setup.platform().cpu.architecture;
    const QString triple = architecture == Architecture::PowerPc ? "powerpc64le" : nameOf(architecture);
    const QString program = isClang ? "clang-" + QString::number(major) : triple + "-conda-linux-gnu-gcc";
    return filledFrom(nameOf(kind),
                      {.role = Role::Compiler,
                       .program = "/bin/" + program,
                       .version = Version(major),
                       .compilerKind = kind,
                       .libstdcxx = isClang ? usualGcc : Version(major),
                       .glibc = sysrootFor(setup, kind)},
                      setup);
}

/// The user's own version where the release takes it, since the wheel is for that Python.
Version pythonVersionFor(const Setup& setup)
{
    const Version own = setup.python() ? minorOf(setup.python()->version) : Version();
    const bool fits = own >= Version(3, 6) && supportedPythons(setup.checkout).contains(own);
    return fits ? own : wantedPython(setup.checkout);
}

/// conda-forge spells Keras' packages with a dash.
QString condaSpelling(const Prerequisite& needed)
{
    return needed.requirement().replace("keras_", "keras-");
}

} // namespace

QList<ToolchainPlan> compilerToolchains(const Setup& setup)
{
    if (!isLinux(setup))
        return {};
    constexpr int oldestGcc = 7;
    const TestedRelease& tested = setup.checkout.tested;
    QList<ToolchainPlan> plans;
    if (tested.usesClang && (!setup.uses(Accelerator::Rocm) || setup.checkout.has(Trait::RocmNeedsClang)))
        plans.append(compilerToolchain(setup, CompilerKind::Clang, tested.compiler.majorVersion()));
    else if (setup.uses(Accelerator::Rocm) && setup.checkout.has(Trait::RocmNeedsClang))
        plans.append(compilerToolchain(setup, CompilerKind::Clang, 18));
    else if (!tested.usesClang && !tested.compiler.isNull())
        plans.append(compilerToolchain(setup, CompilerKind::Gcc, std::max(tested.compiler.majorVersion(), oldestGcc)));
    for (const int major : {usualGcc.majorVersion(), 9, oldestGcc})
        plans.append(compilerToolchain(setup, CompilerKind::Gcc, major));
    if (setup.profile.has(key::useClang)) {
        plans.append(compilerToolchain(setup, CompilerKind::Clang, 16));
        plans.removeIf([&](const ToolchainPlan& plan) {
            return (plan.compilerKind == CompilerKind::Clang) != setup.profile[key::useClang];
        });
    }
    return plans;
}

QList<ToolchainPlan> pythonToolchains(const Setup& setup)
{
    const Checkout& checkout = setup.checkout;
    ToolchainPlan plan{.role = Role::Python,
                       .program = "/bin/python",
                       .packages = mapped(prerequisitesOf(checkout), condaSpelling),
                       .version = pythonVersionFor(setup)};
    if (checkout.has(Trait::ExtendsInstalledTensorFlow))
        plan.packages.append("tensorflow=" + checkout.tested.tensorFlow.toString());
    if (isLinux(setup) && plan.version < Version(3, 9)) // its Python.h includes crypt.h
        plan.packages.append("libxcrypt");
    return {filledFrom("python", plan, setup)};
}

QList<ToolchainPlan> bazelToolchains(const Setup& setup, const Version& version)
{
    if (version < Version(4))
        return {};
    return {filledFrom("bazel", {.role = Role::Bazel, .program = "/bin/bazel", .version = version}, setup)};
}

QList<ToolchainPlan> cudaToolchains(const Setup& setup)
{
    const TestedRelease& tested = setup.checkout.tested;
    const bool isFree = tested.cuda.isNull();
    const Version version = isFree ? Version(12, 8) : tested.cuda;
    if (!isLinux(setup) || version < Version(12))
        return {};
    return {filledFrom("cuda", {.role = Role::Cuda, .version = version, .cudnn = isFree ? Version(9) : tested.cudnn},
                       setup)};
}

QList<ToolchainPlan> cudnnToolchains(const Setup& setup)
{
    const Version wanted = setup.checkout.tested.cudnn;
    if (!isLinux(setup) || !setup.toolkit() || wanted.isNull())
        return {};
    const Version cuda = setup.toolkit()->version;
    // cuDNN 7 ends with CUDA 10, and cuDNN 8 with CUDA 12.
    const int major = std::max(wanted.majorVersion(), cuda >= Version(11) ? 8 : 7);
    if (major == 8 && cuda >= Version(13))
        return {};
    return {filledFrom("cudnn", {.role = Role::Cudnn, .version = cuda, .cudnn = Version(major)}, setup)};
}

QList<ToolchainPlan> helperToolchains(const Setup& setup, const QString& helper)
{
    return {filledFrom(helper, {.role = Role::Helper, .program = "/bin/" + helper}, setup)};
}

} // namespace tfw
