#pragma once

#include "core/source/Diff.h"

namespace tfw {

/// What a patch did to a checkout. It is taken off by this record, never by searching for its lines.
struct AppliedPatch
{
    QString path{};
    QString sha256{};
    FileImages before{};
    FileImages after{};
};

QString patchRecordOf(const QString& checkout);
/// In the order in which they were applied.
Result<QList<AppliedPatch>> readPatchRecord(const QString& checkout);
QByteArray patchRecordText(const QList<AppliedPatch>& patches);

} // namespace tfw
