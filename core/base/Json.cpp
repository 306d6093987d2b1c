#include "core/base/Json.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QJsonDocument>

namespace tfw {

Result<QJsonObject> readJson(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        return fail(bytes.error());
    const QByteArray text = decodeText(*bytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(std::max(error.offset - 1, 0)).count('\n') + 1;
        return fail(
            Tr::tr("%1 is not valid JSON: %2 on line %3.").arg(path, error.errorString(), QString::number(line)));
    }
    if (!document.isObject())
        return fail(Tr::tr("%1 does not hold a JSON object.").arg(path));
    return document.object();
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

} // namespace tfw
