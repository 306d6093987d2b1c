#pragma once

#include "core/base/Version.h"
#include "core/machine/Host.h"

namespace tfw {

struct Bazel
{
    QString path; ///< As found or chosen.
    QString problem{};
    Version version{};       ///< Null for Bazelisk, and for a build that does not know its own.
    bool isBazelisk = false; ///< It downloads whichever version it is asked for.
    Command launcher{};      ///< The program, startup options and variables that start it properly.
    QString repair{};        ///< A command that cures `problem`, if one does.
};

QStringList findBazels(const Host& host);

/// Never runs Bazelisk, which could start a download.
Bazel probeBazel(const QString& path);

/// The folder in tfwizard's cache that holds a folder for each downloaded version.
QString downloadedBazels(const Host& host);

} // namespace tfw
