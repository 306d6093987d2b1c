#include "core/check/CureTrial.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/log/Diagnosis.h"
#include "core/source/Edits.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace tfw {
namespace {

QString argumentAfter(const QString& flag, const Command& compile)
{
    const qsizetype index = compile.arguments.indexOf(flag);
    return index < 0 ? QString() : compile.arguments.value(index + 1);
}

/// Empty if one of Bazel's flags does more than hand flags to compilers.
std::optional<Command> withBazelFlags(Command compile, const QStringList& flags)
{
    static const QRegularExpression handedOn(R"(^--(host_)?(copt|cxxopt|conlyopt|per_file_copt)=(.*))");
    static const QRegularExpression forTool(R"(^bazel-out/(host|[^/]*-exec[^/]*)/)");
    const QString source = argumentAfter("-c", compile);
    const bool isForTool = argumentAfter("-o", compile).contains(forTool);
    const QString ownLanguage = source.endsWith(".c") ? QString("conlyopt") : QString("cxxopt");
    for (const QString& flag : flags) {
        const QRegularExpressionMatch match = handedOn.match(flag);
        if (!match.hasMatch())
            return std::nullopt;
        const QString option = match.captured(2);
        const QString value = match.captured(3);
        if (match.hasCaptured(1) != isForTool)
            continue;
        if (option == "copt" || option == ownLanguage)
            compile.arguments.append(value);
        else if (option == "per_file_copt" && source.contains(QRegularExpression(value.section('@', 0, 0))))
            compile.arguments += value.section('@', 1).split(',');
    }
    return compile;
}

/// Bazel gives GCC and Clang different flags, and hides a GPU build's compiler in a script.
std::optional<Command> withCompiler(Command compile, const QString& path, const Setup& setup)
{
    const Compiler* failed = setup.localCompiler();
    if (!failed || realPath(compile.program) != realPath(failed->path) || probeCompiler(path).kind != failed->kind)
        return std::nullopt;
    compile.program = path;
    return compile;
}

/// The edited files go into `folder`, where the compiler looks first.
std::optional<Command> withEdits(Command compile, const EditSource& edit, const QString& checkout,
                                 const QString& folder)
{
    static const QRegularExpression compiled(R"(\.(h|c|cc)$)");
    const auto edited = editedFiles(edit.rules, checkout);
    if (!edited)
        return std::nullopt;
    for (const auto& [file, text] : edited->asKeyValueRange()) {
        const QString copy = folder + '/' + file;
        if (!file.contains(compiled) || !writeFile(copy, text.toUtf8()))
            return std::nullopt;
        std::ranges::replace(compile.arguments, file, copy);
    }
    compile.arguments = QStringList{"-iquote", folder} + compile.arguments;
    return compile;
}

std::optional<Command> curedCompile(const Cure& cure, const SetOptions& changes, const QString& folder)
{
    if (!cure.command || argumentAfter("-c", *cure.command).isEmpty() || argumentAfter("-o", *cure.command).isEmpty())
        return std::nullopt;
    if (const auto* edit = std::get_if<EditSource>(&cure.remedy))
        return withEdits(*cure.command, *edit, cure.setup.checkout.path, folder);
    if (changes.assignments.size() != 1)
        return std::nullopt;
    const Assignment& change = changes.assignments.first();
    if (change.option == key::compiler.id())
        return withCompiler(*cure.command, change.value, cure.setup);
    if (change.option != key::bazelFlags.id())
        return std::nullopt;
    const QStringList all = splitWords(change.value).value_or(QStringList());
    return withBazelFlags(*cure.command, all.mid(cure.setup[key::bazelFlags].size()));
}

Command writingInto(const QString& folder, Command compile)
{
    for (qsizetype index = 1; index < compile.arguments.size(); ++index) {
        if (const QString flag = compile.arguments[index - 1]; flag == "-o" || flag == "-MF")
            compile.arguments[index] = folder + '/' + fileNameOf(compile.arguments[index]);
    }
    compile.environment.insert("TMPDIR", folder);
    return compile;
}

/// By their places, since a compiler's words and quotes change with its version and its locale.
bool isAnotherError(const QString& error, const QString& before)
{
    const std::optional<SourcePlace> place = sourcePlaceIn(error);
    const SourcePlace earlier = sourcePlaceIn(before).value_or(SourcePlace());
    return place && (place->line != earlier.line || fileNameOf(place->file) != fileNameOf(earlier.file));
}

} // namespace

QString CureTrial::toText() const
{
    switch (outcome) {
    case Outcome::Untried: break;
    case Outcome::Passes: return Tr::tr("The remedy works: the compile that failed now passes.");
    case Outcome::GetsFurther:
        return Tr::tr("The remedy cures that error, but the compile then stops at another: %1").arg(abridged(error));
    case Outcome::Fails: return Tr::tr("The remedy does not work. The compile still fails: %1").arg(abridged(error));
    }
    return {};
}

Result<CureTrial> tryCure(const Cure& cure, const SetOptions& changes, const Task& task)
{
    using enum CureTrial::Outcome;
    const QTemporaryDir folder;
    const std::optional<Command> compile = folder.isValid() ? curedCompile(cure, changes, folder.path()) : std::nullopt;
    if (!compile)
        return CureTrial();
    // The command and the compiler's warnings would drown the answer.
    task.report(Tr::tr("Trying the remedy on %1…").arg(argumentAfter("-c", *cure.command)));
    const Result<Output> output = run(writingInto(folder.path(), *compile), task.quiet());
    if (task.isCancelled())
        return fail(Task::cancellation());
    if (!output)
        return CureTrial();
    if (output->exitCode == 0)
        return CureTrial{Passes};

    const QString error = diagnoseText(output->out).failure.message.text;
    // Without an error, it was killed. With a file missing that was there before, Bazel's folder has been cleaned.
    const QRegularExpression missing("No such file|file not found");
    if (error.isEmpty() || (error.contains(missing) && !cure.error.text.contains(missing)))
        return CureTrial();
    const bool isSameCompiler = compile->program == cure.command->program;
    return CureTrial{isSameCompiler && isAnotherError(error, cure.error.text) ? GetsFurther : Fails, error};
}

} // namespace tfw
