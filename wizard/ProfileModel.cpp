#include "wizard/ProfileModel.h"

#include "core/base/Background.h"
#include "core/check/Checks.h"

namespace tfw {

class ProfileModel::Edit : public QUndoCommand
{
public:
    Edit(ProfileModel* model, Profile after)
        : m_model(model)
        , m_before(model->m_profile)
        , m_after(std::move(after))
    {
    }

    void undo() override { m_model->adopt(m_before); }
    void redo() override { m_model->adopt(m_after); }

private:
    ProfileModel* m_model;
    Profile m_before;
    Profile m_after;
};

ProfileModel::ProfileModel(Profile profile, Host host, QObject* parent)
    : QObject(parent)
    , m_profile(std::move(profile))
    , m_host(std::move(host))
{
    m_update.setSingleShot(true);
    m_update.setInterval(std::chrono::milliseconds(30)); // answers come in bursts
    connect(&m_update, &QTimer::timeout, this, &ProfileModel::update);
    detectAgain();
}

Findings ProfileModel::findingsFor(const QString& option) const
{
    Findings own = m_findings;
    own.removeIf([&](const Finding& finding) { return finding.option != option; });
    return own;
}

Result<> ProfileModel::set(const QString& option, const QString& text)
{
    Profile edited = m_profile;
    return edited.set(option, text).map([&] { replace(edited); });
}

void ProfileModel::reset(const QString& option)
{
    Profile edited = m_profile;
    edited.unset(option);
    replace(edited);
}

void ProfileModel::replace(const Profile& profile)
{
    if (profile != m_profile)
        m_undo.push(new Edit(this, profile));
}

void ProfileModel::adopt(const Profile& profile)
{
    const Profile before = std::exchange(m_profile, profile);
    if (before[key::practice] != profile[key::practice] || before[key::source] != profile[key::source])
        readSource();
    update();
}

void ProfileModel::detectAgain()
{
    m_discovered = m_hinted = {};
    m_asked.clear();
    m_pending = 1;
    inBackground(
        this, [host = m_host] { return discoverProbes(host); },
        [this, generation = ++m_machineGeneration](const QList<Probe>& probes) {
            if (generation != m_machineGeneration)
                return;
            --m_pending;
            ask(probes, &ProfileModel::m_discovered);
        },
        probePool());
    readSource();
    update();
}

void ProfileModel::readSource()
{
    m_checkout.reset();
    m_git.reset();
    const int generation = ++m_sourceGeneration;
    inBackground(
        this, [profile = m_profile] { return openSource(profile); },
        [this, generation](const Result<Checkout>& checkout) {
            if (generation != m_sourceGeneration)
                return;
            m_checkout = checkout;
            update();
            if (!checkout)
                return;
            inBackground(
                this, [path = checkout->path] { return readGitState(path); },
                [this, generation](const std::optional<GitState>& git) {
                    if (generation != m_sourceGeneration)
                        return;
                    m_git = git;
                    emit changed();
                },
                probePool());
        },
        probePool());
}

void ProfileModel::ask(const QList<Probe>& probes, Machine ProfileModel::*into)
{
    for (const Probe& probe : probes) {
        if (m_asked.contains(probe.key))
            continue;
        m_asked.insert(probe.key);
        ++m_pending;
        inBackground(
            this, probe.ask,
            [this, into, generation = m_machineGeneration](const Machine& answer) {
                if (generation != m_machineGeneration)
                    return;
                --m_pending;
                (this->*into).merge(answer);
                if (!m_update.isActive())
                    m_update.start();
            },
            probePool());
    }
}

void ProfileModel::update()
{
    m_update.stop();
    Machine machine = m_discovered;
    machine.merge(m_hinted);
    m_setup = hasCheckout() ? resolve(m_profile, machine, **m_checkout) : Setup{m_profile, machine};
    m_findings.clear();
    if (hasCheckout()) {
        ask(probesFor(m_host, m_setup), &ProfileModel::m_hinted);
        m_findings = checkSetup(m_setup);
        // What has not been found yet may still be.
        if (m_pending > 0)
            m_findings.removeIf([this](const Finding& finding) {
                return !m_profile.values().contains(finding.option) || finding.kind.endsWith("not-found");
            });
    }
    emit changed();
}

} // namespace tfw
