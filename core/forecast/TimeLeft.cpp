#include "core/forecast/TimeLeft.h"

#include "core/base/Durations.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/govern/KnownCosts.h"

#include <QMap>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace tfw {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds trivial = 200ms;

/// How much of its span an action spent on `part`.
double densityOf(std::chrono::milliseconds part, const ActionSpan& span)
{
    return std::min(1.0, secondsIn(part) / std::max(secondsIn(span.end - span.start), 0.001));
}

bool isCompile(const ActionSpan& span)
{
    static const QRegularExpression source(R"(\.(c|cc|cpp|cxx|cu|S|s|m|mm)$)");
    return span.isComplete && span.name.contains(source);
}

/// Whether the build redoes just a part of what the earlier one did.
bool isIncremental(const TimeLeftEstimator::Foreknowledge& known)
{
    return known.listing.actions > 0
           && double(known.listing.compiles.size()) < double(std::ranges::count_if(known.precedent, isCompile)) * 0.8;
}

Backlog backlogOf(const TimeLeftEstimator::Foreknowledge& known)
{
    QList<Compile> work = known.listing.compiles;
    QHash<QString, double> seconds;
    for (const Compile& compile : std::as_const(work)) {
        if (const auto cost = knownCostOf(compile.source))
            seconds.insert(compile.source, secondsIn(cost->time) * known.compileScale);
    }
    if (!isIncremental(known) || work.isEmpty())
        return Backlog(work, seconds);

    // What came after the earlier build's last compile, such as the final link, comes after any compile.
    std::chrono::milliseconds lastCompile{};
    for (const ActionSpan& span : known.precedent)
        lastCompile = isCompile(span) ? std::max(lastCompile, span.end) : lastCompile;
    for (const ActionSpan& span : known.precedent) {
        const bool isLate = span.isComplete && span.end > lastCompile && span.effort() >= trivial;
        if (isLate || isCompile(span))
            seconds.insert(sourceIn(span.name), secondsIn(span.effort()));
        if (isLate)
            work.append({sourceIn(span.name)});
    }
    return Backlog(work, seconds);
}

} // namespace

QString TimeLeft::toText() const
{
    const auto rounded = [this](std::chrono::milliseconds time) {
        const std::chrono::milliseconds step = likely > 1h ? 5min : likely > 3min ? 1min : likely > 30s ? 10s : 5s;
        const auto whole = std::max<qint64>((time + step / 2) / step, 1) * step;
        return whole < 1h && whole % 1min == 0s ? Tr::tr("%1 min").arg(whole / 1min) : durationText(whole);
    };
    return rounded(least) == rounded(most) ? Tr::tr("about %1").arg(rounded(most))
                                           : Tr::tr("%1 to %2").arg(rounded(least), rounded(most));
}

TimeLeftEstimator::TimeLeftEstimator(const Foreknowledge& known)
    : m_listedActions(known.listing.actions)
    , m_sharesCache(known.sharesCache)
    , m_backlog(backlogOf(known))
{
    if (!isIncremental(known))
        followPrecedent(known.precedent);
}

void TimeLeftEstimator::followPrecedent(const QList<ActionSpan>& precedent)
{
    struct Load
    {
        double running = 0;
        double cores = 0;
    };
    QMap<Time, Load> changes;
    for (const ActionSpan& span : precedent) {
        if (!span.isComplete || span.effort() < trivial)
            continue;
        for (const auto& [time, sign] : {std::pair(span.start, 1), std::pair(span.end, -1)}) {
            changes[time].running += sign * densityOf(span.work, span);
            changes[time].cores += sign * densityOf(span.effort(), span);
        }
        m_unfinished[span.key] += secondsIn(span.effort());
    }
    constexpr double longestGap = 10; // more without work was a pause
    Stage stage{0, 0};
    Load load;
    std::optional<Time> before;
    for (const auto& [time, change] : changes.asKeyValueRange()) {
        const double passed = secondsIn(time - std::exchange(before, time).value_or(time));
        stage.work += passed * std::max(load.cores, 0.0);
        stage.seconds += std::min(passed, passed * load.running + longestGap);
        m_stages.append(stage);
        load = {load.running + change.running, load.cores + change.cores};
    }
}

void TimeLeftEstimator::addFinished(const ActionSpan& span)
{
    if (!span.isComplete)
        return;
    m_finishedPrecedentWork += m_unfinished.take(span.key);
    m_finishedWork += secondsIn(span.effort());
    m_finishedStarved += secondsIn(span.starved);
    ++m_finished;
    m_weighed += int(span.effort() >= trivial);
    if (m_backlog.finish(span.name, secondsIn(span.effort())))
        ++m_compiled;
    else if (span.effort() >= trivial)
        m_durations.insert(std::ranges::upper_bound(m_durations, secondsIn(span.effort())), secondsIn(span.effort()));
}

std::optional<TimeLeftEstimator::Estimate> TimeLeftEstimator::estimate(const Moment& moment)
{
    if (moment.progress.total == 0 || (m_marks.isEmpty() && moment.running.isEmpty() && m_weighed == 0))
        return std::nullopt;
    double precedentWork = m_finishedPrecedentWork;
    double work = m_finishedWork;
    double starved = m_finishedStarved;
    for (const Running& action : moment.running) {
        precedentWork += std::min(secondsIn(action.effort()), m_unfinished.value(action.key) * 0.95);
        work += secondsIn(action.effort());
        starved += secondsIn(action.starved);
    }
    m_marks.append({secondsIn(moment.time), precedentSecondsFor(precedentWork), precedentWork, work, starved,
                    moment.progress, m_compiled, m_durations.size()});

    const std::optional<Rest> known = byPrecedent(moment);
    const std::optional<Rest> rest = known ? known : byThisBuild(moment);
    if (!rest)
        return std::nullopt;
    const double left = rest->seconds;
    const double partLeft = left / std::max(left + m_marks.last().seconds - m_marks.first().seconds, 1.0);
    const double spread = known ? 1.2 + 0.1 * partLeft : 1.7 + 0.5 * partLeft;
    // The programs that hold the build up may end at any moment.
    return Estimate{{fromSeconds(left * rest->served / spread), fromSeconds(left), fromSeconds(left * spread)},
                    std::min(rest->fractionDone, 0.99)};
}

double TimeLeftEstimator::precedentSecondsFor(double work) const
{
    const auto after = std::ranges::upper_bound(m_stages, work, {}, &Stage::work);
    if (after == m_stages.end())
        return m_stages.isEmpty() ? 0 : m_stages.last().seconds;
    const Stage& before = *(after - 1);
    return std::lerp(before.seconds, after->seconds, (work - before.work) / (after->work - before.work));
}

const TimeLeftEstimator::Mark& TimeLeftEstimator::markBefore(double seconds) const
{
    return *std::ranges::lower_bound(m_marks, m_marks.last().seconds - seconds, {}, &Mark::seconds);
}

std::optional<TimeLeftEstimator::Rest> TimeLeftEstimator::byPrecedent(const Moment& moment) const
{
    // It is no guide when most of its actions are cached this time, or when most of this build's are new.
    const Mark& now = m_marks.last();
    const double passed = now.seconds - m_marks.first().seconds;
    const int actionsLeft = std::max(moment.progress.total, m_listedActions) - moment.progress.done;
    const bool isUnlike = m_weighed >= 10 && m_finishedPrecedentWork < m_finishedWork * 0.1;
    if (m_unfinished.isEmpty()
        || (actionsLeft < m_unfinished.size() / 2 && m_finishedPrecedentWork < m_stages.last().work / 2) || isUnlike)
        return std::nullopt;
    QHash<QString, double> begun;
    for (const Running& action : moment.running)
        begun.insert(action.key, secondsIn(action.effort()));
    double longest = 0;
    for (const auto& [key, work] : m_unfinished.asKeyValueRange())
        longest = std::max(longest, work - begun.value(key));

    // The pace starts at the earlier build's, and follows this one's as evidence comes.
    const double whole = m_stages.last().seconds;
    const double trust = std::min(whole * 0.5, 600.0);
    const Mark& then = markBefore(std::max(passed / 2, 120.0));
    const double pace =
        (now.seconds - then.seconds + trust) / (std::max(now.precedentSeconds - then.precedentSeconds, 0.0) + trust);
    return Rest{std::max(whole - now.precedentSeconds, longest) * pace, now.precedentWork / m_stages.last().work};
}

/// What those that got as old took further; one older than all others is taken to be two thirds through.
double TimeLeftEstimator::restOfAction(double age) const
{
    const auto older = std::ranges::upper_bound(m_durations, age);
    const auto count = double(m_durations.end() - older);
    return (std::accumulate(older, m_durations.end(), 0.0) - count * age + age / 2) / (count + 1);
}

std::optional<TimeLeftEstimator::Rest> TimeLeftEstimator::byThisBuild(const Moment& moment) const
{
    const Mark& now = m_marks.last();
    const Mark& then = markBefore(std::max((now.seconds - m_marks.first().seconds) * 0.2, 8.0));
    if ((m_durations.size() < 2 && !m_backlog.hasEvidence()) || now.seconds <= then.seconds || now.work <= then.work)
        return std::nullopt;

    double work = 0;
    double longest = 0;
    auto compiles = double(m_backlog.count());
    double compileWork = m_backlog.seconds();
    // Beside the compiles, nearly all actions are short, so that a slow first few say little about the rest.
    constexpr double presumedShort = 10;
    double others = double(m_durations.size()) + (m_backlog.count() + m_compiled > 0 ? presumedShort : 0);
    double otherWork = std::accumulate(m_durations.begin(), m_durations.end(), 0.0);
    for (const Running& action : moment.running) {
        const double age = secondsIn(action.effort());
        const std::optional<double> expected = m_backlog.secondsOf(action.name);
        const double rest = expected ? std::max(*expected - age, age * 0.3) : restOfAction(age);
        work += rest;
        longest = std::max(longest, rest);
        if (expected) {
            compiles -= 1;
            compileWork -= *expected;
        } else {
            others += 0.5;
            otherWork += age;
        }
    }

    // Bazel's total grows as it discovers actions, so until it has passed the list, the list counts.
    const double done = std::max(now.progress.done - then.progress.done, 0);
    const int total = std::max(now.progress.total, m_listedActions);
    const double counted = std::max(double(total - now.progress.done - moment.running.size()), 0.0);
    // A listed compile may never run, and only the counter shows that, unless its total just keeps ahead of what is
    // done. No more were taken from a shared cache than it has counted without a process.
    const bool wasTotalKnown = m_marks.first().progress.total >= total * 0.9;
    const bool keepsAhead = now.progress.total - then.progress.total > done / 2;
    const double fastestGrowth = wasTotalKnown ? 1 : keepsAhead ? std::max(compiles, 1.0) : 20;
    const double uncached = m_sharesCache ? compiles - std::max(now.progress.done - m_finished, 0) : compiles;
    if (compiles > 0)
        work += compileWork * std::min(std::clamp(uncached, counted, counted * fastestGrowth) / compiles, 1.0);

    // Trivial actions crowd the start of a build, so their share is taken from its latest stretch. Where that held few
    // actions besides compiles, the whole build's share counts too.
    constexpr double fewActions = 20;
    const double othersDone = std::max(done - (now.compiled - then.compiled), 0.0);
    const double wholeShare = double(now.others + 1) / (std::max(now.progress.done - now.compiled, 0) + 1);
    const double weighedShare =
        std::min((double(now.others - then.others) + fewActions * wholeShare) / (othersDone + fewActions), 1.0);
    if (others > 0)
        work += std::max(counted - std::max(compiles, 0.0), 0.0) * weighedShare * otherWork / others;

    // A burst of other programs' work is not expected to last, so the build's average stands in for a worse stretch.
    const double lately = now.work - then.work;
    const double wanted = lately + std::max(now.starved - then.starved, 0.0);
    const double served = std::max(lately / wanted, now.work / (now.work + now.starved));
    const double parallel = std::max(wanted / (now.seconds - then.seconds), 1.0) * served;

    // The bar cannot go back, and a build's first actions are often its quickest. So it is let run ahead of the share
    // of the actions only as evidence comes.
    constexpr double halfTrusted = 50;
    const auto running = double(moment.running.size());
    const double shareOfActions = m_weighed / std::max(m_weighed + running + std::max(compiles, counted), 1.0);
    const double most = m_backlog.isMostlyKnown() ? 1 : shareOfActions + m_weighed / (m_weighed + halfTrusted);
    return Rest{std::max(work / parallel, longest / served), std::min(now.work / (now.work + work), most), served};
}

} // namespace tfw
