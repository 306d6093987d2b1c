#pragma once

#include "wizard/ProfileModel.h"

#include <QWidget>

namespace tfw {

/// A plain widget over the model, which a wizard or an editor can host.
class ModelPage : public QWidget
{
    Q_OBJECT

public:
    ModelPage(ProfileModel* model, QString title, QString purpose);

    QString title() const { return m_title; }
    QString purpose() const { return m_purpose; }
    /// False when nothing on it applies.
    virtual bool isRelevant() const { return true; }
    virtual bool isComplete() const = 0;

signals:
    void completeChanged();

protected:
    ProfileModel* model() const { return m_model; }
    const Setup& setup() const { return m_model->setup(); }
    /// Called while the page is shown, whenever the model has changed.
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;

private:
    ProfileModel* m_model;
    QString m_title;
    QString m_purpose;
};

} // namespace tfw
