#pragma once

#include "core/wheel/Proof.h"
#include "core/wheel/Wheel.h"

#include <QMap>

namespace tfw {

/// What a result was built from, and with what.
struct Origin
{
    QString title{};
    QString checkout{};
    QStringList patches{};
    QString configuration{}; ///< The text of the rc file.
    QMap<QString, QString> toolVersions{};
    ProofTerms target{};
    QString profileFile{};
    QString runFolder{};
};

/// Beside a wheel or library.
QString manifestPath(const QString& result);
/// Blocks.
Result<> writeManifest(const QString& result, const Origin& origin, const Wheel* wheel = nullptr);
Result<> addToManifest(const QString& result, const Proof& proof);
/// What its manifest says that the wheel was built for; nothing if it has none, or one of another build.
ProofTerms termsInManifest(const QString& result);

} // namespace tfw
