#pragma once

#include "core/profile/Option.h"

/// One item at a time, for the options whose value is a list.
namespace tfw {

/// A compute capability counts in any of its forms.
bool hasItem(const Option& option, const QString& value, const QString& item);

/// The value with `item` added or taken out. Taking out an instruction set takes those that build on it along.
QString withItem(const Option& option, const QString& value, const QString& item, bool present);

} // namespace tfw
