#pragma once

#include "core/machine/Host.h"
#include "core/profile/Profile.h"
#include "core/source/Checkout.h"

namespace tfw {

/// The variables of `./configure` that go by another name in some builds.
QString capabilitiesVariable(const Checkout& checkout);
QString clangVariable(bool isCuda);
QString compilerVariable(bool isCuda, bool isClang);

/// Answers as this checkout's `./configure` would: from the host's variables, and with upstream's defaults for the
/// rest. What `profile` holds already stays, unless a variable says otherwise.
Result<Profile> answerFromEnvironment(Profile profile, const Checkout& checkout, const Host& host);

} // namespace tfw
