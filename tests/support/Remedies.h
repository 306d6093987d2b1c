#pragma once

#include "core/check/Finding.h"

namespace tfw::test {

/// The value that a remedy gives to the one option that it sets; empty for any other remedy, and for none.
inline QString valueSetBy(const std::optional<Remedy>& remedy)
{
    const auto* change = remedy ? std::get_if<SetOptions>(&*remedy) : nullptr;
    return change && change->assignments.size() == 1 ? change->assignments.first().value : QString();
}

inline QString valueSetBy(const Finding& finding)
{
    return valueSetBy(finding.automaticRemedy());
}

} // namespace tfw::test
