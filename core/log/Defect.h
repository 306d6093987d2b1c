#pragma once

#include "core/base/Version.h"
#include "core/log/Kind.h"

#include <QMap>
#include <QStringList>

namespace tfw {

/// Something with a version, on which a defect may depend.
enum class Part {
    Release,
    Bazel,
    Python,
    Gcc,
    Clang,
    AppleClang,
    Libstdcxx,
    Lld,
    Glibc,
    MacOs,
    Cuda,
    Cudnn,
    TensorRt,
    Rocm
};
constexpr auto enumNames(Part)
{
    return std::array{"release", "bazel", "python", "gcc",  "clang", "apple-clang", "libstdc++",
                      "lld",     "glibc", "macos",  "cuda", "cudnn", "tensorrt",    "rocm"};
}

/// What a build is made of, as far as that is known.
struct Circumstances
{
    QMap<Part, Version> versions{};
    QStringList marks{}; ///< The words that `defects.json` explains, such as `aarch64` or `config:monolithic`.
};

struct EditRule
{
    QString file{};        ///< Within the checkout.
    QString pattern{};     ///< It must match. `^` and `$` do at every line.
    QString replacement{}; ///< `\1` stands for the pattern's first group.

    bool operator==(const EditRule&) const = default;
};

/// A known way in which a release of TensorFlow fails: a row of `defects.json`.
struct Defect
{
    enum class Alarm { Error, Warning, None };

    QString id{};
    Kind kind = Kind::None;
    QString cause{};
    QString fix{};
    QString source{}; ///< Where it was reported or mended.

    QMap<Part, VersionRange> when{};
    QStringList with{};
    QStringList without{};
    Alarm alarm = Alarm::Error; ///< How a check reports it, unless it is cured.
    QStringList shows{};        ///< Patterns for the line that gives it away in a log.

    // Its cure. Flags and edits are applied by default, and the others are offered.
    QStringList flags{};
    QList<EditRule> edits{};
    QMap<QString, QString> settings{};
    QString configToDrop{};
    Version bazel{};

    /// False too where a version that it depends on is unknown.
    bool appliesTo(const Circumstances& build) const;
};

constexpr auto enumNames(Defect::Alarm)
{
    return std::array{"error", "warning", "none"};
}

const QList<Defect>& defects();

} // namespace tfw
