#pragma once

#include "core/machine/Host.h"

namespace tfw {

/// Tools that tfwizard has installed from conda-forge into its own cache. Builds share them.
struct Toolchain
{
    QString path{};
    QStringList packages{}; ///< Each is `name=version=build`, which is enough to make it again.

    QString name() const { return path.section('/', -1); }
    bool holds(const QString& file) const { return file == path || file.startsWith(path + '/'); }
    /// It is written last, so a toolchain without it is not whole.
    QString recordFile() const { return path + "/conda-meta/tfwizard-packages.txt"; }
};

QString toolchainsFolder(const Host& host);
/// Only those that are whole.
QList<Toolchain> findToolchains(const Host& host);

/// Where tfwizard keeps the micromamba that it downloads.
QString downloadedMicromamba(const Host& host);

} // namespace tfw
