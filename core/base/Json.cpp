#include "core/base/Json.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QJsonDocument>

namespace tfw {

Result<QJsonObject> parseJson(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const int line = int(bytes.left(std::max(error.offset - 1, 0)).count('\n')) + 1;
        return fail(
            {Tr::tr("it is not valid JSON: %1 on line %2.").arg(error.errorString(), QString::number(line)), {}, line});
    }
    if (!document.isObject())
        return fail(Tr::tr("it does not hold a JSON object."));
    return document.object();
}

Result<QJsonObject> readJson(const QString& path, Bytes limit)
{
    return readText(path, limit).and_then([&](const QString& text) {
        return parseJson(text).map_error([&](const Error& error) { return Error{path + ": " + error.message}; });
    });
}

Result<QJsonObject> readVersionedJson(const QString& path, int newestKnown)
{
    return readJson(path).and_then([&](const QJsonObject& object) -> Result<QJsonObject> {
        const int format = object["format"].toInt();
        if (format < 1)
            return fail(Tr::tr("%1 has no \"format\" number, so it is not one of tfwizard's files.").arg(path));
        if (format > newestKnown) {
            return fail(Tr::tr("%1 has format %2, from a newer tfwizard.").arg(path, QString::number(format)),
                        Tr::tr("Update tfwizard to open it."));
        }
        return object;
    });
}

Result<> writeJson(const QString& path, const QJsonObject& object)
{
    return writeFile(path, QJsonDocument(object).toJson());
}

QStringList stringsOf(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

QMap<QString, QString> stringMapOf(const QJsonValue& object)
{
    QMap<QString, QString> strings;
    for (const QString& name : object.toObject().keys())
        strings.insert(name, object[name].toString());
    return strings;
}

QJsonObject jsonObject(const QMap<QString, QString>& strings)
{
    QJsonObject object;
    for (const auto& [name, value] : strings.asKeyValueRange())
        object[name] = value;
    return object;
}

} // namespace tfw
