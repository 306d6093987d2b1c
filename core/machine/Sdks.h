#pragma once

#include <QString>

namespace tfw {

/// What a folder holds for the rarer switches: the Android NDK and SDK, and MPI. Fields are empty where it is not that.
struct Sdk
{
    QString path;
    QString ndkRevision{}; ///< Its major number.
    QString newestAndroidApi{};
    QString newestBuildTools{};
    QString mpiLibrary{};
    bool isOpenMpi = false;
};

Sdk probeSdk(const QString& root);

} // namespace tfw
