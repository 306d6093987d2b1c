#pragma once

#include "core/profile/Profile.h"

namespace tfw {

/// Makes a profile of a `.tf_configure.bazelrc`, or of Addons' `.bazelrc`. Every line is kept in it. Runs nothing.
Result<Profile> importRc(const QString& text);

/// Whether it was imported, and still has the settings that the lines stand for.
bool isAsImported(const Profile& profile);
/// The value that the imported lines give a variable; empty if they give it none.
QString importedVariable(const Profile& profile, const QString& name);
/// The lines, and parts of lines, that no setting stands for.
QStringList foreignLines(const QStringList& importedRc);
/// The imported lines with the later edits in them, as far as that takes no knowledge of the release.
Result<QString> editedRc(const Profile& profile);

} // namespace tfw
