#include "wizard/ApplyRemedy.h"

#include "widgets/Look.h"
#include "widgets/Remedying.h"

namespace tfw {

void applyRemedy(QWidget* parent, ProfileModel* model, const Remedy& remedy)
{
    offerRemedy(parent, remedy, model->setup(), model->host(), [=](const SetOptions& changes) {
        const Result<Profile> changed = changes.appliedTo(model->profile());
        if (!changed)
            return look::tell(parent, summaryOf(remedy), changed.error().text());
        model->replace(*changed);
        if (!std::holds_alternative<SetOptions>(remedy))
            model->detectAgain();
    });
}

} // namespace tfw
