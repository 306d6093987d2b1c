#include "core/forecast/Activity.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace tfw {

using namespace std::chrono_literals;

namespace {

constexpr double noticeableCores = 0.3;

/// Whether other programs have more of what the build wants than it has itself.
bool isStarved(const GovernorReport& report)
{
    return report.starvedCores > std::max(report.busyCores, noticeableCores);
}

QString cpuText(const GovernorReport& report)
{
    if (isStarved(report))
        return Tr::tr("waiting for a core that other programs are using");
    return report.busyCores > noticeableCores ? Tr::tr("CPU busy") : Tr::tr("CPU idle");
}

QString longActionText(const ActionStatus& action, const GovernorReport& report)
{
    const QString name = fileNameOf(action.name);
    const QString sentence =
        !capture(name, R"(\.(so|a|lo|dylib)(\.\d+)*$)").isEmpty()   ? Tr::tr("Linking %1 for %2, %3, %4")
        : !capture(name, R"(\.(c|cc|cpp|cxx|cu|S|mm?)$)").isEmpty() ? Tr::tr("Compiling %1 for %2, %3, %4")
                                                                    : Tr::tr("Working on %1 for %2, %3, %4");
    return sentence.arg(name, durationText(action.work), action.memory.toText(), cpuText(report));
}

} // namespace

Activity ActivityReader::read(const Signs& signs, const GovernorReport& report)
{
    constexpr double idleCores = 0.1; // Bazel's server alone takes a little
    const bool isHeld =
        report.shortage == policy::Shortage::Exhausted || (report.heldForMemory > 0 && report.running() <= 1);
    // Bazel counts the seconds of a download at the end of its line, whether or not anything arrives.
    const auto arrived = [](const QString& download) {
        return QString(download).remove(QRegularExpression(R"(\d+s$)"));
    };
    if (report.busyCores + report.starvedCores > idleCores || report.shortage == policy::Shortage::Exhausted
        || signs.progress != m_lastAlive.progress || signs.logSize != m_lastAlive.logSize
        || arrived(signs.download) != arrived(m_lastAlive.download))
        m_lastAlive = signs;

    if (const auto silence = signs.time - m_lastAlive.time; silence >= stall)
        return {Phase::Stalled,
                Tr::tr("Stalled: no progress, no output and no CPU use for %1").arg(durationText(silence))};
    if (!signs.download.isEmpty())
        return {Phase::Fetching, signs.download};
    if (signs.progress.total == 0 && report.actions.isEmpty())
        return signs.statusLine.isEmpty() ? Activity{Phase::Starting, {}}
                                          : Activity{Phase::Analysing, signs.statusLine};

    ActionStatus longest;
    for (const ActionStatus& action : report.actions) {
        if (!action.isHeld && action.work > longest.work)
            longest = action;
    }
    const QString work = longest.work >= longAction ? longActionText(longest, report) : QString();
    if (isHeld)
        return {Phase::Held, work.isEmpty() ? Tr::tr("Held back until there is memory")
                                            : Tr::tr("%1. The others wait for memory").arg(work)};
    if (!work.isEmpty())
        return {Phase::LongAction, work};
    if (longest.name.isEmpty())
        return {Phase::Working, {}};
    const QString sentence =
        isStarved(report) ? Tr::tr("Working on %1, slowed down by other programs") : Tr::tr("Working on %1");
    return {Phase::Working, sentence.arg(fileNameOf(longest.name))};
}

} // namespace tfw
