#include "core/prepare/GetReady.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/prepare/CarryOut.h"
#include "core/recipe/Resolve.h"

namespace tfw {
namespace {

Result<SetOptions> firstThatWorks(const Remedies& ways, const Setup& setup, const Host& host, const Task& task)
{
    Result<SetOptions> changes; // micromamba has no way of its own: it comes with the first toolchain that needs it
    for (const Remedy& way : ways) {
        if (!changes)
            task.report(changes.error().message);
        changes = carryOut(way, setup, host, task);
        if (changes || task.isCancelled())
            break;
    }
    return changes;
}

void append(SetOptions& all, const SetOptions& later)
{
    QStringList outdated = later.resets;
    for (const Assignment& one : later.assignments)
        outdated.append(one.option);
    all.assignments.removeIf([&](const Assignment& one) { return outdated.contains(one.option); });
    all.assignments += later.assignments;
    all.resets += later.resets;
}

/// A compiler that was found beside the chosen Python would not be found beside another.
void keepCompiler(SetOptions& changes, const Setup& setup)
{
    const auto touches = [&](Key<QString> option) {
        return findBy(changes.assignments, &Assignment::option, option.id()) || changes.resets.contains(option.id());
    };
    const Compiler* compiler = setup.localCompiler();
    if (touches(key::python) && !touches(key::compiler) && compiler
        && compilersBeside(setup[key::python]).contains(compiler->path))
        changes.assignments.append({key::compiler.id(), compiler->path});
}

/// Each is tried alone, since one recommendation depends on another.
SetOptions withoutWhatIsRecommended(SetOptions changes, const Setup& setup, const Host& host)
{
    const Setup changed = survey(changes.appliedTo(setup.profile).value_or(setup.profile), setup.checkout, host);
    for (const Assignment& one : QList(changes.assignments)) {
        SetOptions fewer = changes;
        fewer.assignments.removeAll(one);
        fewer.resets.append(one.option);
        const Setup without =
            resolve(fewer.appliedTo(setup.profile).value_or(setup.profile), changed.machine, setup.checkout);
        const QString recommended = without.text(one.option).value_or(QString());
        if (recommended == one.value || (one.option == key::compiler.id() && recommended == realPath(one.value)))
            changes = fewer;
    }
    return changes;
}

} // namespace

Result<SetOptions> getReady(const Readiness& readiness, const Setup& setup, const Host& host, const Task& task)
{
    SetOptions all;
    for (qsizetype done = 0; done < readiness.actions.size(); ++done) {
        const Preparation& action = readiness.actions[done];
        task.report(Tr::tr("Step %1 of %2: %3").arg(done + 1).arg(readiness.actions.size()).arg(action.text()));
        const Result<SetOptions> changes = firstThatWorks(action.ways, setup, host, task);
        if (!changes)
            return fail(changes.error());
        append(all, *changes);
    }
    keepCompiler(all, setup);
    task.report(Tr::tr("Checking again"));
    return withoutWhatIsRecommended(all, setup, host);
}

} // namespace tfw
