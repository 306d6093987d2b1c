#pragma once

#include "core/check/Finding.h"
#include "core/recipe/BuildRequest.h"
#include "core/recipe/Plan.h"
#include "core/recipe/Setup.h"

namespace tfw {

/// All that can be told from what has been detected, errors first. Pure, and quick enough for every keystroke.
Findings checkSetup(const Setup& setup);

/// Whether `remedy` can be carried out, and would bring no error that is not there already. Pure.
bool isAcceptable(const Remedy& remedy, const Setup& setup);

/// The same as checkSetup() while detection goes on: without what the next answer may put right.
Findings checkSoFar(const Setup& setup);

/// Why the configuration cannot even be written, if it cannot.
Result<> canConfigure(const Setup& setup);

/// makePlan(), unless canConfigure() objects.
Result<Plan> planFor(const Setup& setup, Goal goal = Goal::Build);
/// The same after survey(), which blocks.
Result<Plan> planFor(const BuildRequest& request);

/// What the groups of checks share.
class Checker
{
public:
    explicit Checker(const Setup& setup)
        : setup(setup)
        , checkout(setup.checkout)
    {
    }

    void add(const Finding& finding) { findings.append(finding); }
    /// Adds what a verdict holds against the value of `option`, with the better candidates as its first remedies.
    /// `installs` come after those.
    void add(const Verdict& verdict, const QString& option, const Remedies& installs = {});

    const Setup& setup;
    const Checkout& checkout;
    Findings findings;
};

void checkTools(Checker& checker);
void checkMac(Checker& checker);
void checkGpu(Checker& checker);
void checkBuild(Checker& checker);
void checkPaths(Checker& checker);
void checkAgainstSource(Checker& checker);
void checkDefects(Checker& checker);
void checkRoom(Checker& checker);
void checkNetwork(Checker& checker);
void checkUserRc(Checker& checker);
void checkTrials(Checker& checker);

} // namespace tfw
