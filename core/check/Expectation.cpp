#include "core/check/Expectation.h"

#include "core/base/Lists.h"
#include "core/recipe/Resolve.h"

namespace tfw {
namespace {

struct Expectation
{
    const Setup& setup;

    Result<Setup> with(const SetOptions& change, const Machine& installed) const
    {
        Machine machine = setup.machine;
        machine.merge(installed);
        return change.appliedTo(setup.profile).map([&](const Profile& profile) {
            return resolve(profile, machine, setup.checkout);
        });
    }

    Result<Setup> withPatch(const QString& name) const { return with(addingPatch(setup, '/' + name + ".patch"), {}); }

    /// A package's version stays unknown, which no check objects to.
    Python pythonOf(const EnvironmentPlan& plan) const
    {
        const Python fresh{.path = plan.python,
                           .kind = PythonKind::Venv,
                           .version = plan.pythonVersion,
                           .hasHeaders = true,
                           .canMakeVenv = true};
        const Python* present = findBy(setup.machine.pythons, &Python::path, plan.python);
        Python python = present ? *present : fresh;
        for (const QString& text : plan.requirements) {
            const QString name = Requirement::parse(text).value().name;
            python.packages.insert(name, name == "tensorflow" ? setup.checkout.tested.tensorFlow : Version());
        }
        return python;
    }

    Machine equipmentOf(const ToolchainPlan& plan) const
    {
        using Role = ToolchainPlan::Role;
        Machine machine{.toolchains = {{.path = plan.folder}}};
        if (plan.role == Role::Compiler) {
            const bool isClang = plan.compilerKind == CompilerKind::Clang;
            machine.compilers = {{.path = plan.program,
                                  .kind = plan.compilerKind,
                                  .version = plan.version,
                                  .compilesCxx = true,
                                  .glibc = plan.glibc,
                                  .libstdcxx = plan.libstdcxx,
                                  .lld = isClang ? plan.version : Version()}};
            if (isClang)
                machine.helpers = {plan.folder + "/bin/ld.lld"};
        }
        if (plan.role == Role::Python)
            machine.pythons = {
                pythonOf({.python = plan.program, .pythonVersion = plan.version, .requirements = plan.packages})};
        if (plan.role == Role::Bazel)
            machine.bazels = {{.path = plan.program, .version = plan.version}};
        if (plan.role == Role::Cuda)
            machine.cudaToolkits = {{.path = plan.folder,
                                     .layout = CudaLayout::Conda,
                                     .version = plan.version,
                                     .searchRoots = {plan.folder},
                                     .limits = cudaLimits(plan.version)}};
        if (!plan.cudnn.isNull())
            machine.cudaLibraries = {{.path = plan.folder, .kind = CudaLibraryKind::Cudnn, .version = plan.cudnn}};
        if (plan.role == Role::Helper)
            machine.helpers = {plan.program};
        return machine;
    }

    Result<Setup> operator()(const SetOptions& remedy) const { return with(remedy, {}); }

    Result<Setup> operator()(const InstallBazel& remedy) const
    {
        const Bazel bazel{.path = "/bazel-" + remedy.version.toString(), .version = remedy.version};
        return with(settingOf(key::bazel.id(), bazel.path), {.bazels = {bazel}});
    }

    Result<Setup> operator()(const MakeEnvironment& remedy) const
    {
        const EnvironmentPlan& plan = remedy.plan;
        Machine installed{.pythons = {pythonOf(plan)}};
        if (!plan.compiler.isEmpty())
            installed.compilers = {{.path = plan.compiler, .version = plan.compilerVersion, .compilesCxx = true}};
        return with(remedy.choosing(), installed);
    }

    Result<Setup> operator()(const InstallToolchain& remedy) const
    {
        return with(remedy.choosing(), equipmentOf(remedy.plan));
    }
    Result<Setup> operator()(const EditSource& remedy) const { return withPatch(remedy.name); }
    Result<Setup> operator()(const EditAddonsToolchain&) const { return withPatch("addons-toolchain"); }
    Result<Setup> operator()(const RunByHand& remedy) const { return fail(remedy.refusal()); }
};

} // namespace

Result<Setup> expectedAfter(const Remedy& remedy, const Setup& setup)
{
    return std::visit(Expectation{setup}, remedy);
}

} // namespace tfw
