#include "wizard/pages/ModelPage.h"

namespace tfw {

ModelPage::ModelPage(ProfileModel* model, QString title, QString purpose)
    : m_model(model)
    , m_title(std::move(title))
    , m_purpose(std::move(purpose))
{
    connect(model, &ProfileModel::changed, this, [this] {
        if (isVisible())
            refresh();
        emit completeChanged();
    });
}

void ModelPage::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

} // namespace tfw
