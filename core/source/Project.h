#pragma once

#include "core/base/Version.h"
#include "core/source/Trait.h"

#include <QMap>

namespace tfw {

/// How a wheel comes about: either `script` packs it after the build, or the build leaves it in `wheelFolder`.
/// Both are under `bazel-bin`.
struct Packaging
{
    QString conditionFile{};
    QString conditionText{};
    QString target{};
    QString script{};
    QString wheelFolder{};
};

/// A row of `projects.json`, which explains the fields.
struct Project
{
    struct VersionSource
    {
        QString file;
        QStringList patterns;
    };

    QString id{};
    QString name{};
    QStringList markers{};
    QList<Trait> traits{};
    QList<VersionSource> versionSources{};
    QMap<Version, Version> eraByBazel{};
    QMap<QString, Version> lastEraAsking{};
    Version fixedEra{};
    QStringList variables{};
    VersionRange python{};
    VersionRange bazel{};
    QString rcFile{};
    QList<Packaging> packagings{};
    QString wheelName{};
    QString smokeTest{};
    QStringList tests{};
};

const QList<Project>& projects();
/// Upstream's.
const Project& tensorFlowProject();

} // namespace tfw
