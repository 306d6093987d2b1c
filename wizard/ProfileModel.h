#pragma once

#include "core/check/Finding.h"
#include "core/recipe/Resolve.h"
#include "core/source/GitState.h"

#include <QSet>
#include <QTimer>
#include <QUndoStack>

namespace tfw {

/// The profile being edited, and all that follows from it. Detection and reading run in the background, and changed()
/// comes with each answer. Pages only show this and call its setters.
class ProfileModel : public QObject
{
    Q_OBJECT

public:
    explicit ProfileModel(Profile profile, Host host = Host::current(), QObject* parent = nullptr);

    const Profile& profile() const { return m_profile; }
    /// Has no settings while there is no checkout.
    const Setup& setup() const { return m_setup; }
    const Findings& findings() const { return m_findings; }
    Findings findingsFor(const QString& option) const;

    /// Empty while it is being read.
    const std::optional<Result<Checkout>>& checkout() const { return m_checkout; }
    bool hasCheckout() const { return m_checkout && *m_checkout; }
    const std::optional<GitState>& git() const { return m_git; }
    /// Whether answers are still to come.
    bool isBusy() const { return m_pending > 0 || !m_checkout || m_update.isActive(); }

    /// Undoable. Text that does not parse changes nothing.
    Result<> set(const QString& option, const QString& text);
    /// Back to the recommendation.
    void reset(const QString& option);
    void replace(const Profile& profile);
    /// Forgets all answers, as after the user has installed something.
    void detectAgain();

    QUndoStack* undoStack() { return &m_undo; }

signals:
    void changed();

private:
    class Edit;

    void adopt(const Profile& profile);
    void readSource();
    void ask(const QList<Probe>& probes, Machine ProfileModel::*into);
    void update();

    Profile m_profile;
    Host m_host;
    QUndoStack m_undo;
    QTimer m_update;

    std::optional<Result<Checkout>> m_checkout;
    std::optional<GitState> m_git;
    int m_sourceGeneration = 0;

    Machine m_discovered;
    Machine m_hinted; ///< Asked with more care, so it wins.
    QSet<QString> m_asked;
    int m_pending = 0;
    int m_machineGeneration = 0;

    Setup m_setup;
    Findings m_findings;
};

} // namespace tfw
