#pragma once

#include "core/base/Background.h"
#include "core/base/Result.h"
#include "widgets/Look.h"

namespace tfw {

/// Runs brief, blocking `work` in the background. `then` gets the value of its Result; an error is told under `title`.
template<typename Work, typename Then>
void attempt(QWidget* parent, const QString& title, Work work, Then then)
{
    inBackground(parent, std::move(work), [parent, title, then](const auto& result) {
        if (result)
            callWith(then, result);
        else
            look::tell(parent, title, result.error().text());
    });
}

} // namespace tfw
