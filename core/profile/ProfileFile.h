#pragma once

#include "core/profile/Profile.h"

namespace tfw {

Result<Profile> loadProfile(const QString& path);

/// Backs up a different file at `path`, and refuses to replace one from a newer tfwizard.
Result<> saveProfile(const Profile& profile, const QString& path);

struct ProfileEntry
{
    QString name;
    QString path;
    QString description{};
    bool isStarter = false;
};

/// The user's saved profiles, then the starters that tfwizard ships.
QList<ProfileEntry> listProfiles();

/// Where a profile called `name` is saved.
QString profilePath(const QString& name);

/// A file, or else the name of a saved or starter profile.
Result<Profile> findProfile(const QString& nameOrFile);

} // namespace tfw
