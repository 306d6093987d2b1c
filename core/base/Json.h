#pragma once

#include "core/base/Bytes.h"
#include "core/base/Result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tfw {

/// An error names the file and, for bad syntax, the line.
Result<QJsonObject> readJson(const QString& path, Bytes limit = 16_MiB);

/// The same for a text, whose errors carry their line.
Result<QJsonObject> parseJson(const QString& text);

/// As readJson(), and refuses a file whose `format` is missing or newer than `newestKnown`.
Result<QJsonObject> readVersionedJson(const QString& path, int newestKnown);

Result<> writeJson(const QString& path, const QJsonObject& object);

QStringList stringsOf(const QJsonValue& array);
QMap<QString, QString> stringMapOf(const QJsonValue& object);
QJsonObject jsonObject(const QMap<QString, QString>& strings);

template<typename Items, typename Function>
QJsonArray jsonArray(const Items& items, Function toJson)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(std::invoke(toJson, item));
    return array;
}

/// Applies `fromJson` to each object of an array.
template<typename Function>
auto objectsOf(const QJsonValue& array, Function fromJson)
{
    QList<decltype(fromJson(QJsonObject()))> items;
    for (const QJsonValue value : array.toArray())
        items.append(fromJson(value.toObject()));
    return items;
}

} // namespace tfw
