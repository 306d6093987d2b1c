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

void Workshop::deliver(const std::function<Result<QString>()>& work, const StepDone& done)
{
    const auto saved = std::make_shared<Result<QString>>();
    setAside([work, saved] { *saved = work(); },
             [this, saved, done] {
                 if (!*saved)
                     return done(Failure{saved->error()});
                 yield = {.path = saved->value()};
                 log(yield.path.isEmpty() ? Tr::tr("Nothing was saved, because the targets left no output files.")
                                          : Tr::tr("Saved %1").arg(yield.path));
                 done(Onward());
             });
}

} // namespace tfw
