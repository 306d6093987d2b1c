#include "core/source/Patches.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Replacement.h"
#include "core/base/Tr.h"
#include "core/source/Git.h"

#include <QFileInfo>

#include <list>

namespace tfw {
namespace {

/// A checkout's files as they would be. Nothing is written.
class PatchedTree
{
public:
    explicit PatchedTree(QString checkout)
        : m_checkout(std::move(checkout))
    {
    }

    Result<FileImages> read(const QStringList& paths)
    {
        FileImages wanted;
        for (const QString& path : paths) {
            if (!m_files.contains(path)) {
                const auto file = readImage(m_checkout, path);
                if (!file)
                    return fail(file.error());
                m_files[path] = m_onDisk[path] = *file;
            }
            wanted[path] = m_files[path];
        }
        return wanted;
    }

    Result<FileImages> tryDiff(const Diff& diff, PatchDirection direction, Anchoring anchoring)
    {
        return read(diff.paths).and_then([&](const FileImages& files) {
            return diff.appliedTo(files, direction, anchoring);
        });
    }

    Result<FileImages> tryApplying(const Diff& diff)
    {
        const auto strictly = tryDiff(diff, PatchDirection::Apply, Anchoring::Strict);
        return strictly ? strictly : tryDiff(diff, PatchDirection::Apply, Anchoring::Loose);
    }

    /// For a patch without a record, such as one that was applied by hand. It counts as applied only if it cannot be
    /// applied again.
    std::optional<FileImages> tryUndoing(const Diff& diff)
    {
        for (const Anchoring anchoring : {Anchoring::Strict, Anchoring::Loose}) {
            if (tryDiff(diff, PatchDirection::Apply, anchoring))
                break;
            if (const auto without = tryDiff(diff, PatchDirection::Undo, anchoring))
                return *without;
        }
        return std::nullopt;
    }

    Result<FileImages> tryMerge(const FileImages& from, const FileImages& to)
    {
        return read(from.keys()).and_then([&](FileImages files) -> Result<FileImages> {
            for (auto&& [path, file] : files.asKeyValueRange()) {
                const auto result = merged(file, from[path], to[path]);
                if (!result)
                    return fail(path + ": " + result.error().message);
                file = *result;
            }
            return files;
        });
    }

    bool hasCommitted(const QStringList& paths) const
    {
        const auto repository = git::open(m_checkout);
        return repository && std::ranges::all_of(paths, [&](const QString& path) {
                   unsigned status = 0;
                   const int error = git_status_file(&status, repository.get(), path.toUtf8().constData());
                   return error == GIT_ENOTFOUND || (error == 0 && status == GIT_STATUS_CURRENT);
               });
    }

    /// Returns the files as they were.
    FileImages take(const FileImages& files)
    {
        FileImages before = *read(files.keys());
        m_files.insert(files);
        return before;
    }

    FileImages changes() const
    {
        FileImages changed = m_files;
        changed.removeIf([this](FileImages::iterator file) { return m_onDisk[file.key()] == *file; });
        return changed;
    }

private:
    QString m_checkout;
    FileImages m_onDisk;
    FileImages m_files;
};

/// A patch file that the user names.
struct NamedPatch
{
    QString path;
    QString sha256;
    Diff diff;
};

/// Takes every patch off, and then puts on those that belong there.
class Repatching
{
public:
    Repatching(const QString& checkout, QList<NamedPatch> named)
        : m_tree(checkout)
        , m_named(std::move(named))
    {
    }

    void takeOff(const QList<AppliedPatch>& record)
    {
        for (const AppliedPatch& patch : QList(record.rbegin(), record.rend())) {
            if (m_tree.hasCommitted(patch.after.keys())) // whatever is left of it belongs to the source now
                continue;
            const auto without = m_tree.tryMerge(patch.after, patch.before);
            if (without && m_tree.take(*without) != *without)
                m_takenOff.prepend(patch);
            else if (!without && !findBy(m_named, &NamedPatch::sha256, patch.sha256))
                tellOfLeftover(Tr::tr("%1 was applied earlier, and cannot be taken off. %2")
                                   .arg(patch.path, without.error().message));
        }
        for (const NamedPatch& patch : QList(m_named.rbegin(), m_named.rend())) {
            if (const auto without = wasOn(patch) ? std::nullopt : m_tree.tryUndoing(patch.diff))
                m_takenOff.prepend(
                    {.path = patch.path, .sha256 = patch.sha256, .before = *without, .after = m_tree.take(*without)});
        }
    }

    Result<PatchPlan> applyNamed()
    {
        for (const AppliedPatch& patch : std::as_const(m_takenOff)) {
            if (!findBy(m_named, &NamedPatch::sha256, patch.sha256))
                tellOfLeftover(Tr::tr("%1 was applied earlier and is not among these patches, so it is taken off.")
                                   .arg(patch.path));
        }
        for (const NamedPatch& patch : std::as_const(m_named)) {
            const AppliedPatch* earlier = wasOn(patch);
            auto with = earlier ? m_tree.tryMerge(earlier->before, earlier->after) : fail(QString());
            if (!with)
                with = m_tree.tryApplying(patch.diff);
            if (!with)
                return fail(refusal(patch.path, with.error()));
            m_plan.record.append(
                {.path = patch.path, .sha256 = patch.sha256, .before = m_tree.take(*with), .after = *with});
            m_plan.notes.append((earlier ? Tr::tr("%1 is applied already") : Tr::tr("Applied %1")).arg(patch.path));
        }
        return plan();
    }

    Result<PatchPlan> undoNamed()
    {
        for (const NamedPatch& patch : std::as_const(m_named)) {
            // The file may have been rewritten since it was applied.
            const bool isUndone = m_takenOff.removeIf([&](const AppliedPatch& applied) {
                return applied.sha256 == patch.sha256 || applied.path == patch.path;
            }) > 0;
            if (const auto fits = isUndone ? FileImages() : m_tree.tryApplying(patch.diff); !fits)
                return fail(refusal(patch.path, fits.error()));
            m_plan.notes.append((isUndone ? Tr::tr("Undid %1") : Tr::tr("%1 is not applied")).arg(patch.path));
        }
        for (const AppliedPatch& patch : std::as_const(m_takenOff)) {
            const auto with = m_tree.tryMerge(patch.before, patch.after);
            if (!with)
                return fail(Tr::tr("%1 was applied on top, and has to be undone too.").arg(patch.path),
                            Tr::tr("No file was changed."));
            m_plan.record.append(
                {.path = patch.path, .sha256 = patch.sha256, .before = m_tree.take(*with), .after = *with});
        }
        return plan();
    }

    static Error refusal(const QString& patch, const Error& cause)
    {
        return {Tr::tr("The patch %1 does not apply: %2").arg(patch, cause.message), Tr::tr("No file was changed.")};
    }

private:
    const AppliedPatch* wasOn(const NamedPatch& patch) const
    {
        return findBy(m_takenOff, &AppliedPatch::sha256, patch.sha256);
    }

    void tellOfLeftover(const QString& note)
    {
        m_plan.notes.append(note);
        m_plan.leftovers.append(note);
    }

    PatchPlan plan()
    {
        m_plan.changes = m_tree.changes();
        return m_plan;
    }

    PatchedTree m_tree;
    QList<NamedPatch> m_named;
    QList<AppliedPatch> m_takenOff; ///< Those that were on, in the order in which they had been applied.
    PatchPlan m_plan;
};

/// Every file has found room before the first one is replaced.
Result<> carryOut(const QString& checkout, const PatchPlan& plan)
{
    std::list<Replacement> files;
    QStringList deleted;
    for (const auto& [name, image] : plan.changes.asKeyValueRange()) {
        const QString path = checkout + '/' + name;
        if (!image) {
            deleted.append(path);
            continue;
        }
        Replacement& file = files.emplace_back(path);
        file.write(image->content);
        file.setExecutable(image->isExecutable);
    }
    if (const QByteArray record = patchRecordText(plan.record); readFile(patchRecordOf(checkout), 1_GiB) != record)
        files.emplace_back(patchRecordOf(checkout)).write(record);

    Result<> done;
    for (const Replacement& file : files)
        done = done.and_then([&] { return file.check(); });
    for (Replacement& file : files)
        done = done.and_then([&] { return file.commit(); });
    for (const QString& path : std::as_const(deleted)) {
        if (done && !QFile::remove(path))
            done = fail(Tr::tr("Could not remove %1.").arg(path));
    }
    return done;
}

} // namespace

Result<PatchPlan> planPatches(const QString& checkout, const QStringList& patches, PatchDirection direction)
{
    QList<NamedPatch> named;
    for (const QString& path : patches) {
        const auto diff = Diff::read(path, checkout);
        if (!diff)
            return fail(Repatching::refusal(path, diff.error()));
        named.append({path, sha256Of(diff->text), *diff});
    }
    return readPatchRecord(checkout).and_then([&](const QList<AppliedPatch>& record) {
        Repatching work(checkout, named);
        work.takeOff(record);
        return direction == PatchDirection::Apply ? work.applyNamed() : work.undoNamed();
    });
}

Result<QStringList> applyPatches(const QString& checkout, const QStringList& patches, PatchDirection direction)
{
    if (patches.isEmpty() && !QFileInfo::exists(patchRecordOf(checkout)))
        return {};
    return planPatches(checkout, patches, direction).and_then([&](const PatchPlan& plan) {
        return carryOut(checkout, plan).map([&] { return plan.notes; });
    });
}

} // namespace tfw
