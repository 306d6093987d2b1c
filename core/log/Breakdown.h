#pragma once

#include "core/log/Excerpt.h"
#include "core/log/LineKind.h"

#include <QJsonObject>

namespace tfw {

enum class FailedPhase { Unknown, Fetch, Analysis, Execution, Install, Run };
constexpr auto enumNames(FailedPhase)
{
    return std::array{"", "fetch", "analysis", "execution", "install", "run"};
}

enum class FailedTool { Unknown, Compiler, Nvcc, Assembler, Linker, Genrule, RepositoryRule, Starlark, Pip, Import };
constexpr auto enumNames(FailedTool)
{
    return std::array{"",        "compiler",        "nvcc",     "assembler", "linker",
                      "genrule", "repository-rule", "starlark", "pip",       "import"};
}

/// The structure of a log's first failure, whatever its cause. What the log does not tell is empty.
struct Breakdown
{
    FailedPhase phase = FailedPhase::Unknown;
    FailedTool tool = FailedTool::Unknown;
    QString target{};
    QString repository{}; ///< The external one that the target is in, or that could not be fetched.
    LogLine message{};    ///< The tool's own line rather than Bazel's announcement, where there is both.
    std::optional<SourcePlace> place{};
    QList<SourcePlace> includedFrom{}; ///< From the source file inwards.
    LogLine announcement{};            ///< Bazel's line on what has failed.

    /// Each part that is known, with its label, but for the lines of the log.
    QStringList toLines() const;
};

Breakdown breakdownOf(const Excerpt& excerpt);
QJsonObject toJson(const Breakdown& breakdown);

/// The address of a search for an error in TensorFlow's tracker. It holds no folder's name.
QString searchAddressFor(const QString& error);

} // namespace tfw
