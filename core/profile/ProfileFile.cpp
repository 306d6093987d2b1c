#include "core/profile/ProfileFile.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"
#include "core/profile/Option.h"

#include <QFileInfo>
#include <QUrl>

namespace tfw {
namespace {

constexpr int profileFormat = 1;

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
        const bool lostItsZero =
            option.type == OptionType::Capabilities && part.isDouble() && part.toInt(99) < 30; // 7.0
        parts.append(lostItsZero ? QString::number(part.toInt()) + ".0" : part.toVariant().toString());
    }
    return option.type == OptionType::Words && value.isArray() ? joinWords(parts) : parts.join(',');
}

QJsonObject profileToJson(const Profile& profile)
{
    QJsonObject values = profile.unknownOptions;
    for (const auto& [id, text] : profile.values().asKeyValueRange())
        values[id] = valueToJson(optionOf(id), text);
    QJsonObject object = profile.unknownKeys;
    object["format"] = profileFormat;
    object["name"] = profile.name;
    object["options"] = values;
    return object;
}

Result<Profile> profileFromJson(QJsonObject object)
{
    if (!object.value("options").isObject())
        return fail(Tr::tr("it has no \"options\" object."));
    Profile profile;
    profile.name = object.take("name").toString();
    const QJsonObject values = object.take("options").toObject();
    object.remove("format");
    profile.unknownKeys = object;
    for (const QString& name : values.keys()) {
        const auto option = findOption(name);
        if (!option) {
            profile.unknownOptions[name] = values[name];
        } else if (!values[name].isNull()) {
            const auto set = valueFromJson(**option, values[name]).and_then([&](const QString& text) {
                return profile.set(name, text);
            });
            if (!set)
                return fail(set.error());
        }
    }
    return profile;
}

} // namespace

Result<Profile> loadProfile(const QString& path)
{
    return readVersionedJson(path, profileFormat).and_then([&](const QJsonObject& object) {
        return profileFromJson(object).map_error([&](const Error& error) {
            return Error{path + ": " + error.message, error.nextStep};
        });
    });
}

Result<> saveProfile(const Profile& profile, const QString& path)
{
    const QJsonObject object = profileToJson(profile);
    if (QFileInfo::exists(path)) {
        const QJsonObject old = readJson(path).value_or(QJsonObject());
        if (old == object)
            return {};
        if (old["format"].toInt() > profileFormat)
            return fail(Tr::tr("%1 is from a newer tfwizard.").arg(path), Tr::tr("Save under another name."));
        if (const auto backup = backUp(path); !backup)
            return fail(backup.error());
    }
    return writeJson(path, object);
}

QList<ProfileEntry> listProfiles()
{
    QList<ProfileEntry> entries;
    for (const QString& path : glob(locations::profiles() + "/*.json") + glob(":/starters/*.json")) {
        const auto profile = loadProfile(path);
        entries.append({QUrl::fromPercentEncoding(QFileInfo(path).completeBaseName().toUtf8()), path,
                        profile ? profile->unknownKeys["description"].toString() : profile.error().message,
                        path.startsWith(':')});
    }
    return entries;
}

QString profilePath(const QString& name)
{
    QString file = QString(name).replace('%', "%25").replace('/', "%2F").replace('*', "%2A");
    if (file.startsWith('.'))
        file.replace(0, 1, "%2E");
    return locations::profiles() + '/' + file + ".json";
}

Result<Profile> findProfile(const QString& nameOrFile)
{
    if (QFileInfo(nameOrFile).isFile())
        return loadProfile(nameOrFile);
    const QList<ProfileEntry> entries = listProfiles();
    if (const ProfileEntry* entry = findBy(entries, &ProfileEntry::name, nameOrFile))
        return loadProfile(entry->path);
    return fail(Tr::tr("There is no profile or file called \"%1\".").arg(nameOrFile),
                Tr::tr("The profiles are: %1.").arg(mapped(entries, &ProfileEntry::name).join(", ")));
}

} // namespace tfw
