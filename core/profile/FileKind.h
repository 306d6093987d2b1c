#pragma once

#include <QString>

namespace tfw {

enum class FileKind { Unreadable, Folder, Wheel, Profile, RcFile, Log };

/// What a path that the user opens or drops is taken for. Blocks.
FileKind kindOfFile(const QString& path);

} // namespace tfw
