#pragma once

#include "core/recipe/Setup.h"

class QWidget;

namespace tfw {

/// Asks which tests to run, and gives `then` the profile with them.
void askForTests(QWidget* parent, const Profile& profile, const QString& labels,
                 const std::function<void(const Profile&)>& then);

/// Lets the user tick several Pythons and CPU levels, and puts a run for each combination into the queue.
void offerToQueue(QWidget* parent, const Setup& setup, const std::function<void()>& then);

} // namespace tfw
