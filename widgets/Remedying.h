#pragma once

#include "core/prepare/CarryOut.h"

class QWidget;

namespace tfw {

/// Shows it in a sheet, and calls `then` if the user agrees.
void askConsent(QWidget* parent, const Preview& preview, const std::function<void()>& then);

/// Shows what the remedy will do, and with the user's consent does it, with progress and Cancel. `then` gets the
/// settings to adopt. A remedy that only sets options needs no consent, and `then` is called at once.
void offerRemedy(QWidget* parent, const Remedy& remedy, const Setup& setup, const Host& host,
                 const std::function<void(const SetOptions&)>& then);

} // namespace tfw
