#pragma once

#include "core/base/Task.h"
#include "core/recipe/Setup.h"

namespace tfw {

/// What the user sees of a remedy before agreeing to it.
struct Preview
{
    QString title{};
    QString text{};
    QString code{};     ///< The commands or the diff; may be empty.
    QString language{}; ///< Of the code.
    QString button{};
};

/// Changes neither the checkout nor any tool. Blocks.
Result<Preview> previewOf(const Remedy& remedy, const Setup& setup, const Host& host);

/// Of a patch that is about to join the profile. Blocks.
Preview previewOfPatch(const QString& file);

/// Does the remedy's work, and returns the settings that put its result to use. Blocks.
Result<SetOptions> carryOut(const Remedy& remedy, const Setup& setup, const Host& host, const Task& task = {});

} // namespace tfw
