#pragma once

#include "core/base/Command.h"
#include "core/machine/Host.h"

namespace tfw {

/// The command that the user has chosen for opening a source file, with `{file}` and `{line}` in it. Empty if none.
QString chosenEditor();
void chooseEditor(const QString& command);

/// The chosen editor; or else that of VISUAL or EDITOR, if it has a window of its own; or else the first well-known one
/// that is installed. Empty if there is none. Blocks.
std::optional<Command> editorCommand(const QString& chosen, const Host& host, const QString& file, int line);

} // namespace tfw
