#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/check/Trials.h"
#include "core/recipe/Installing.h"
#include "core/recipe/Needs.h"
#include "core/recipe/Verdicts.h"

namespace tfw {

namespace {

/// A package can be listed and still not import, as after an upgrade of Python or of what it links to.
Trial importTrial(const Setup& setup, const Python& python, const Prerequisite& needed)
{
    const Script script{{actionCommand(setup, python.path, {"-B", "-c", "import " + needed.package})}};
    const QString repair = installCommand(python, setup, {"--force-reinstall", "--no-deps", needed.requirement()});
    const QString advice = installAdvice(python, Tr::tr("Install it again:"));
    return {Tr::tr("whether %1 imports").arg(needed.package), key::python.id(), script,
            [advice, repair, package = needed.package](const TrialResult& result) {
                return Finding{.kind = Kind::PythonPackageMissing,
                               .severity = Severity::Error,
                               .message = Tr::tr("The build imports %1, which is installed but does not import: %2")
                                              .arg(package, result.output.section('\n', -1).left(300)),
                               .fix = advice,
                               .remedies = {RunByHand{repair}}};
            }};
}

Trial bareCommandTrial(const Setup& setup)
{
    const Script script{{actionCommand(setup, "/usr/bin/env", {"python", "-c", "pass"})}};
    return {Tr::tr("whether there is a plain `python`"), key::python.id(), script, [](const TrialResult&) {
                return Finding{.kind = Kind::PythonNotFound,
                               .severity = Severity::Error,
                               .message = Tr::tr(
                                   "The build's scripts run a plain `python`, and there is none on the build's PATH."),
                               .fix = Tr::tr("Provide one:"),
                               .remedies = {RunByHand{"sudo apt install python-is-python3"}}};
            }};
}

/// Only the requirements with compiled code can fail to build.
std::optional<Trial> requirementsTrial(const Setup& setup, const Python& python)
{
    static const QStringList compiled{"numpy",     "scipy",    "h5py",        "grpcio",
                                      "ml_dtypes", "libclang", "tensorstore", "tensorflow_io_gcs_filesystem"};
    QList<Requirement> wanted = setup.checkout.requirements;
    wanted.removeIf([](const Requirement& one) { return !compiled.contains(one.name); });
    if (wanted.isEmpty() || !python.packages.contains("pip"))
        return std::nullopt;
    QStringList pip{"-m", "pip"};
    pip << (python.packages["pip"] >= Version(22, 2)
                ? QStringList{"install", "--dry-run", "--ignore-installed", "--target=unused"}
                : QStringList{"download"})
        << QStringList{"--disable-pip-version-check", "--quiet",     "--no-deps",
                       "--only-binary=:all:",         "--retries=0", "--timeout=8"};
    // Any index has six, so the first command tells whether there is an index.
    const Script script{
        .commands = {{python.path, pip + QStringList{"six"}}, {python.path, pip + mapped(wanted, &Requirement::text)}},
        .cacheStamps = {python.path},
        .usesNetwork = true};
    const QString subject = Tr::tr("whether the wheel's requirements can be installed");
    return Trial(
        subject, key::python.id(), script,
        [subject, version = minorOf(python.version).toString()](const TrialResult& result) {
            const QString lacking = capture(result.output, "No matching distribution found for (.*)");
            if (result.command == 0 || lacking.isEmpty())
                return Finding{.kind = Kind::NotChecked,
                               .severity = Severity::Note,
                               .message =
                                   Tr::tr("Not checked: %1. %2").arg(subject, Tr::tr("pip reaches no package index."))};
            return Finding{.kind = Kind::PipDependencyBuild,
                           .severity = Severity::Warning,
                           .message = Tr::tr("The wheel will require %1, which has no ready-made wheel for Python %2 "
                                             "here. pip would have to compile it, which often fails.")
                                          .arg(lacking, version),
                           .fix = Tr::tr("Use a Python of the release's era.")};
        });
}

} // namespace

QList<Trial> pythonTrials(const Setup& setup)
{
    const Python* python = setup.python();
    if (!python || judge(*python, setup).fit == Fit::Unusable || !setup[key::targets].isEmpty())
        return {};
    QList<Trial> trials;
    for (const Prerequisite& needed : prerequisitesOf(setup.checkout)) {
        // The Keras packages import what only the finished wheel brings.
        if (needed.isMetBy(*python) && !needed.withoutDependencies)
            trials.append(importTrial(setup, *python, needed));
    }
    if (setup.checkout.has(Trait::RunsPlainPython))
        trials.append(bareCommandTrial(setup));
    if (const auto requirements = setup.buildsWheel() ? requirementsTrial(setup, *python) : std::nullopt)
        trials.append(*requirements);
    return trials;
}

} // namespace tfw
