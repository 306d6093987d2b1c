#pragma once

#include "core/profile/Profile.h"

namespace tfw {

constexpr int profileFormat = 1;
constexpr Bytes largestProfile = 16_MiB;
constexpr int deepestProfile = 64;

/// An error carries the line that it is about.
Result<Profile> parseProfile(const QString& text);
/// With its keys in alphabetical order.
QString profileText(const Profile& profile);
QJsonObject toJson(const Profile& profile);
/// The JSON Schema of the format.
QJsonObject profileSchema();

Result<Profile> loadProfile(const QString& path);
/// Backs up a different file at `path`, and refuses to replace one from a newer tfwizard.
Result<> saveProfile(const Profile& profile, const QString& path);

/// The line of `text` that sets an option, from 1; 0 if none does.
int lineOfOption(const QString& text, const QString& name);
/// For what leaves this machine.
Profile withoutSecrets(Profile profile);

} // namespace tfw
