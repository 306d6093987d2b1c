#pragma once

#include "core/base/EnumNames.h"
#include "core/base/Version.h"
#include "core/machine/Host.h"

namespace tfw {

enum class PythonKind { System, Venv, Conda, Pyenv, Uv };
constexpr auto enumNames(PythonKind)
{
    return std::array{"system", "venv", "conda", "pyenv", "uv"};
}

struct Python
{
    enum class Answer { Given, Awaited, Overdue };

    QString path;                  ///< Links are not resolved, which would leave a venv.
    QString problem{};             ///< Why it cannot be used; the fields below are then empty.
    Answer answer = Answer::Given; ///< Without one it cannot be used yet, but it is not known to be broken.
    PythonKind kind = PythonKind::System;
    bool isActive = false; ///< It belongs to the environment that tfwizard was started in.
    Version version{};
    QStringList libraryPaths{};
    bool hasHeaders = false;
    QString headerFolder{};
    bool canMakeVenv = false;
    QMap<QString, Version> packages{}; ///< By lower-case name with underscores.

    /// Whether it is one that packages may be installed into.
    bool isEnvironment() const { return kind == PythonKind::Venv || kind == PythonKind::Conda; }
    /// The installed TensorFlow, under any of its distribution names; null if there is none.
    Version tensorFlowVersion() const;
};

/// What an installed TensorFlow says that custom ops must be built with.
struct InstalledTensorFlow
{
    QString python;
    QString problem{};
    Version version{};
    QString headerFolder{};
    QString sharedHeaderFolder{}; ///< Holds absl and protobuf where `headerFolder` lacks them; otherwise empty.
    QString libraryFolder{};
    QString libraryName{};
    int cxx11Abi = 0;
};

QStringList findPythons(const Host& host);

/// `searchPath` is the PYTHONPATH to run it with.
Python probePython(const Host& host, const QString& path, const QString& searchPath,
                   std::chrono::milliseconds timeout = commandPatience);

/// Imports TensorFlow, which takes seconds.
InstalledTensorFlow probeTensorFlow(const QString& python, const QString& searchPath);

} // namespace tfw
