#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace tfw {

struct ComputeCapability
{
    enum class Form {
        Plain,       ///< `7.5`: machine code, and PTX too if it is the highest of its list.
        MachineCode, ///< `sm_75`
        Ptx,         ///< `compute_75`: machine code and PTX.
    };

    int number = 0; ///< 75 stands for 7.5.
    Form form = Form::Plain;
    bool isArchSpecific = false; ///< `sm_90a`

    QString toText() const;
    /// `7.5`, whatever the form.
    QString dotted() const;
};

/// Reads lists as people type them: `7.5`, `75`, `sm_75`, `7,5`, `7.5+PTX`, or card names. An error names the part
/// that it could not read.
Result<QList<ComputeCapability>> parseCapabilities(const QString& text);

QString capabilitiesText(const QList<ComputeCapability>& capabilities);

/// Spells out each plain entry, in ascending order, so that no release's rules have to guess where the PTX goes.
QList<ComputeCapability> spelledOut(QList<ComputeCapability> capabilities);

/// Reads a list of gfx targets or AMD card names.
Result<QStringList> parseGfxTargets(const QString& text);

} // namespace tfw
