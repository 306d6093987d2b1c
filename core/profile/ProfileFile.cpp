#include "core/profile/ProfileFile.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Redaction.h"
#include "core/base/Tr.h"
#include "core/profile/Option.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tfw {
namespace {

QJsonValue valueToJson(const Option& option, const QString& text)
{
    if (option.type == OptionType::Switch)
        return Key<bool>::decode(text);
    return option.type == OptionType::Count ? QJsonValue(text.toInt()) : QJsonValue(text);
}

/// People who edit the file write numbers bare and lists as arrays.
Result<QString> valueFromJson(const Option& option, const QJsonValue& value)
{
    if (value.isObject()
        || (value.isDouble() && option.type == OptionType::VersionText && value.toDouble() != value.toInt()))
        return fail(Tr::tr("%1: write the value as text, in quotes.").arg(option.id));
    QStringList parts;
    for (const QJsonValue part : value.isArray() ? value.toArray() : QJsonArray{value}) {
        // JSON reads 7.0 as 7.
        const bool lostItsZero = option.type == OptionType::Capabilities && part.isDouble() && part.toInt(99) < 30;
        parts.append(lostItsZero ? QString::number(part.toInt()) + ".0" : part.toVariant().toString());
    }
    return option.type == OptionType::Words && value.isArray() ? joinWords(parts) : parts.join(',');
}

/// By its name in any case and with stray spaces.
QJsonValue takeKey(QJsonObject& object, const QString& name)
{
    for (const QString& key : object.keys()) {
        if (key.trimmed().compare(name, Qt::CaseInsensitive) == 0 && (key == name || !object.contains(name)))
            return object.take(key);
    }
    return QJsonValue::Undefined;
}

int depthOf(const QJsonValue& value)
{
    int deepest = 0;
    for (const QJsonValue inner : value.toArray())
        deepest = std::max(deepest, depthOf(inner));
    for (const QJsonValue inner : value.toObject())
        deepest = std::max(deepest, depthOf(inner));
    return deepest + int(value.isArray() || value.isObject());
}

Result<Profile> profileFromJson(QJsonObject object, const QString& text)
{
    if (depthOf(object) > deepestProfile)
        return fail(Tr::tr("it is nested more than %1 deep.").arg(deepestProfile));
    const int format = takeKey(object, "format").toVariant().toInt();
    if (format < 1)
        return fail(Tr::tr("it has no \"format\" number, so it is not one of tfwizard's files."));
    if (format > profileFormat)
        return fail(Tr::tr("it has format %1, from a newer tfwizard.").arg(format),
                    Tr::tr("Update tfwizard to open it."));
    const QJsonValue values = takeKey(object, "options");
    if (!values.isObject())
        return fail(Tr::tr("it has no \"options\" object."));

    Profile profile;
    profile.name = takeKey(object, "name").toString().trimmed();
    profile.importedRc = stringsOf(takeKey(object, importedRcKey));
    profile.needsReview = takeKey(object, "needs_review").toBool();
    profile.unknownKeys = object;
    for (const QString& name : values.toObject().keys()) {
        const auto option = findOption(name);
        if (!option) {
            profile.unknownOptions[name] = values[name];
        } else if (!values[name].isNull()) {
            const auto set = valueFromJson(**option, values[name]).and_then([&](const QString& value) {
                return profile.set(name, value);
            });
            const int line = set ? 0 : lineOfOption(text, name);
            if (!set)
                return fail({Tr::tr("line %1: %2").arg(QString::number(line), set.error().message),
                             set.error().nextStep, line});
        }
    }
    return profile;
}

} // namespace

QJsonObject toJson(const Profile& profile)
{
    QJsonObject values = profile.unknownOptions;
    for (const auto& [id, text] : profile.values().asKeyValueRange())
        values[id] = valueToJson(optionOf(id), text);
    QJsonObject object = profile.unknownKeys;
    object["format"] = profileFormat;
    object["name"] = profile.name;
    object["options"] = values;
    if (!profile.importedRc.isEmpty())
        object[importedRcKey] = QJsonArray::fromStringList(profile.importedRc);
    if (profile.needsReview)
        object["needs_review"] = true;
    return object;
}

QString profileText(const Profile& profile)
{
    return QString::fromUtf8(QJsonDocument(toJson(profile)).toJson());
}

Result<Profile> parseProfile(const QString& text)
{
    return parseJson(text).and_then([&](const QJsonObject& object) { return profileFromJson(object, text); });
}

int lineOfOption(const QString& text, const QString& name)
{
    const qsizetype at = text.indexOf(QRegularExpression('"' + QRegularExpression::escape(name) + "\"\\s*:"));
    return at < 0 ? 0 : int(text.first(at).count('\n')) + 1;
}

Profile withoutSecrets(Profile profile)
{
    const auto cleaned = [](const QString& text) { return withoutSecrets(text); };
    for (const QString& id : profile.values().keys()) {
        const QString text = profile.values()[id];
        const QStringList words = Key<Words>::decode(text);
        if (optionOf(id).type == OptionType::Words && mapped(words, cleaned) != words)
            std::ignore = profile.set(id, joinWords(mapped(words, cleaned)));
        else if (optionOf(id).type == OptionType::Text)
            std::ignore = profile.set(id, cleaned(text));
    }
    profile.importedRc = mapped(profile.importedRc, cleaned);
    return profile;
}

Result<Profile> loadProfile(const QString& path)
{
    return readText(path, largestProfile).and_then([&](const QString& text) {
        return parseProfile(text).map_error([&](const Error& error) {
            return Error{path + ": " + error.message, error.nextStep, error.lineNumber};
        });
    });
}

Result<> saveProfile(const Profile& profile, const QString& path)
{
    const QJsonObject object = toJson(profile);
    if (QFileInfo::exists(path)) {
        QJsonObject old = readJson(path).value_or(QJsonObject());
        if (old == object)
            return {};
        if (takeKey(old, "format").toVariant().toInt() > profileFormat)
            return fail(Tr::tr("%1 is from a newer tfwizard.").arg(path), Tr::tr("Save under another name."));
        if (const auto backup = backUp(path); !backup)
            return fail(backup.error());
    }
    return writeJson(path, object);
}

} // namespace tfw
