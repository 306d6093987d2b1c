#pragma once

#include "wizard/fields/Editors.h"

class QCheckBox;

namespace tfw {

class TextEditor;

/// A list as tick boxes, a row for each group, and as text below them. What cannot be built is greyed, with the reason.
class TickEditor : public Editor
{
    Q_OBJECT

public:
    explicit TickEditor(const Option& option);

    void display(const Setting& setting) override;

private:
    void buildBoxes(const QList<Candidate>& candidates);

    const Option& m_option;
    QWidget* m_grid = nullptr;
    TextEditor* m_text = nullptr;
    QStringList m_offered;
    QList<QCheckBox*> m_boxes;
    QString m_value;
};

} // namespace tfw
