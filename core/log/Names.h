#pragma once

#include "core/base/Tables.h"

#include <optional>

namespace tfw {

/// The first row of `names/TABLE.csv` whose `names` pattern matches the whole of `name`.
std::optional<CsvRow> lookUpName(const QString& table, const QString& name);

/// `absl::Mutex::Lock()` for `_ZN4absl5Mutex4LockEv`. Anything but a C++ symbol comes back as it is.
QString demangled(const QString& symbol);

} // namespace tfw
