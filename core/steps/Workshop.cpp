#include "core/steps/Workshop.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace tfw {

Conclusion Conclusion::refutedBy(const Failure& failure)
{
    return {{.outcome = Verification::Failed, .text = failure.message, .kind = failure.kind, .fix = failure.nextStep},
            failure.line};
}

Conclusion Conclusion::lackingRequirements(const Failure& failure)
{
    return {{Verification::NotChecked,
             Tr::tr("Its requirements could not be installed.") + ' ' + abridged(failure.line.text)},
            failure.line};
}

} // namespace tfw
