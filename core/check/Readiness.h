#pragma once

#include "core/check/Finding.h"
#include "core/recipe/Setup.h"

namespace tfw {

/// One line of what Get ready will do.
struct Preparation
{
    Remedies ways{}; ///< They are tried in turn until one works. With none, it is the download of micromamba.

    QString text() const;
    /// Roughly. Empty where there is none, or where only pip knows.
    std::optional<Bytes> download() const;
    QString licences() const;
    /// Its sizes and licences; empty if it downloads nothing of a known size.
    QString costText() const;
};

struct Readiness
{
    QList<Preparation> actions{};
    Findings remaining{}; ///< What the checks should say afterwards.

    bool downloadsAnything() const;
    Bytes download() const;
};

/// Whether Get ready would take this finding on. It leaves a choice of the user's alone unless that is an error.
bool isForGetReady(const Finding& finding, const Setup& setup);

/// The remedies that take a setup as far towards a working build as tfwizard can. Pure.
Readiness planReadiness(const Setup& setup);

QJsonObject toJson(const Readiness& readiness);

} // namespace tfw
