#pragma once

#include "core/base/Result.h"
#include "core/base/Version.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace tfw {

/// What is remembered of a checkout's builds, for the next one to match.

/// The paths of what a build used. Empty fields were not needed.
struct Tools
{
    QString python{};
    QString compiler{};
    QString bazel{};
    QString cudaToolkit{};
    Version compilerVersion{};

    bool contains(const QString& path) const
    {
        return QStringList{python, compiler, bazel, cudaToolkit}.contains(path);
    }
};

QJsonObject toJson(const Tools& tools);
Tools toolsFrom(const QJsonObject& object);

/// Of its last good build.
Tools lastToolsOf(const QString& checkout);
Result<> rememberTools(const QString& checkout, const Tools& tools);

/// Of the last build that was started, by option id.
QMap<QString, QString> lastSettingsOf(const QString& checkout);
Result<> rememberSettings(const QString& checkout, const QMap<QString, QString>& settings);

/// After an expunge, which leaves nothing that a change could spoil.
Result<> forgetBuild(const QString& checkout);

} // namespace tfw
