#pragma once

#include "core/profile/Option.h"
#include "core/recipe/Setup.h"

#include <QWidget>

namespace tfw {

/// The control for one type of option. It knows nothing of the model.
class Editor : public QWidget
{
    Q_OBJECT

public:
    /// Never emits edited().
    virtual void display(const Setting& setting) = 0;

signals:
    void edited(const QString& text);
    /// The user has emptied the text, to have the recommendation back.
    void cleared();

protected:
    /// Makes `control` what the label leads to and what tests find under the option's id.
    void setMainControl(QWidget* control, const Option& option);
};

Editor* makeEditor(const Option& option);

} // namespace tfw
