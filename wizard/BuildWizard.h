#pragma once

#include "core/run/RunFolder.h"
#include "wizard/ProfileModel.h"

#include <QWizard>

class QLabel;
class QListWidget;

namespace tfw {

class ModelPage;

class BuildWizard : public QWizard
{
    Q_OBJECT

public:
    explicit BuildWizard(const Profile& profile, const Host& host = Host::current(), QWidget* parent = nullptr);

    ProfileModel* model() const { return m_model; }

    int nextId() const override;
    /// Starts the build, and closes only once it runs.
    void accept() override;

signals:
    /// A build that this wizard started, or one that the user chose to attach to instead.
    void runOpened(const tfw::RunFolder& run);

private:
    void addModelPage(ModelPage* page);
    QWidget* makeSidePanel();
    void refresh();
    void goTo(int id);
    void saveProfile();
    void configure();
    void offerToAttach(const RunFolder& run);

    ProfileModel* m_model;
    QList<ModelPage*> m_pages; ///< By id.
    QListWidget* m_steps;
    QLabel* m_activity;
    bool m_isStarting = false;
};

} // namespace tfw
