#include "core/source/LastBuild.h"

#include "core/base/Json.h"
#include "core/base/Locations.h"

namespace tfw {

namespace {

QString settingsFile(const QString& checkout)
{
    return locations::checkoutData(checkout) + "/settings.json";
}

QString toolsFile(const QString& checkout)
{
    return locations::checkoutData(checkout) + "/tools.json";
}

} // namespace

QJsonObject toJson(const Tools& tools)
{
    return {{"python", tools.python},
            {"compiler", tools.compiler},
            {"bazel", tools.bazel},
            {"cuda_toolkit", tools.cudaToolkit},
            {"compiler_version", tools.compilerVersion.toString()}};
}

Tools toolsFrom(const QJsonObject& object)
{
    return {.python = object["python"].toString(),
            .compiler = object["compiler"].toString(),
            .bazel = object["bazel"].toString(),
            .cudaToolkit = object["cuda_toolkit"].toString(),
            .compilerVersion = Version::fromString(object["compiler_version"].toString())};
}

Tools lastToolsOf(const QString& checkout)
{
    return toolsFrom(readVersionedJson(toolsFile(checkout), 1).value_or(QJsonObject()).value("tools").toObject());
}

Result<> rememberTools(const QString& checkout, const Tools& tools)
{
    return writeJson(toolsFile(checkout), {{"format", 1}, {"tools", toJson(tools)}});
}

QMap<QString, QString> lastSettingsOf(const QString& checkout)
{
    return stringMapOf(readVersionedJson(settingsFile(checkout), 1).value_or(QJsonObject()).value("settings"));
}

Result<> rememberSettings(const QString& checkout, const QMap<QString, QString>& settings)
{
    return writeJson(settingsFile(checkout), {{"format", 1}, {"settings", jsonObject(settings)}});
}

Result<> forgetBuild(const QString& checkout)
{
    Tools tools = lastToolsOf(checkout);
    tools.compilerVersion = {};
    return rememberTools(checkout, tools).and_then([&] { return rememberSettings(checkout, {}); });
}

} // namespace tfw
