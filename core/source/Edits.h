#pragma once

#include "core/base/Result.h"
#include "core/log/Defect.h"

namespace tfw {

/// By name, the texts that the rules make of the checkout's files. Fails unless every rule matches. Blocks.
Result<QMap<QString, QString>> editedFiles(const QList<EditRule>& rules, const QString& checkout);

/// Writes the patch that the rules make of the checkout's files, and returns its path. It changes nothing in the
/// checkout, and fails unless every rule matches. Blocks.
Result<QString> writePatch(const QString& name, const QList<EditRule>& rules, const QString& checkout);

/// Keeps a patch with what is remembered of the checkout, under a name that its content decides. Returns its path.
Result<QString> savePatch(const QString& name, const QByteArray& patch, const QString& checkout);

/// By a defect's id, the patch that cures it, for those whose edits fit the checkout or are among `applied`. Blocks.
QMap<QString, QString> curePatchesFor(const QString& checkout, const QStringList& applied);

} // namespace tfw
