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
