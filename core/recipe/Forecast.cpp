#include "core/recipe/Forecast.h"

#include "core/base/Durations.h"
#include "core/base/Lists.h"
#include "core/base/Tables.h"
#include "core/base/Tr.h"
#include "core/forecast/TimeLeft.h"
#include "core/recipe/Needs.h"
#include "core/recipe/Optimization.h"

namespace tfw {
namespace {

/// A row of `compiler-costs.csv`.
struct CompilerCosts
{
    double trialSeconds; ///< On the reference machine.
    double optimized;    ///< Its time against the reference compiler's.
    double unoptimized;
    Bytes usualPeak;
    Bytes largestPeak;
};

CompilerCosts costsOf(CompilerKind kind)
{
    static const QList<CsvRow> table = csvTable("compiler-costs");
    const CsvRow row = *findBy(
        table, [](const CsvRow& one) { return one["compiler"]; },
        nameOf(kind == CompilerKind::Gcc ? CompilerKind::Gcc : CompilerKind::Clang));
    return {row["trial_seconds"].toDouble(), row["optimized"].toDouble(), row["unoptimized"].toDouble(),
            1_MiB * row["usual_peak_mb"].toDouble(), 1_MiB * row["largest_peak_mb"].toDouble()};
}

CompilerCosts costsOfChosen(const Setup& setup)
{
    return costsOf(setup[key::useClang] ? CompilerKind::Clang : CompilerKind::Gcc);
}

/// Against the reference machine. The timed compiler need not be the one that builds, if Bazel downloads that.
std::optional<double> slownessOf(const Setup& setup)
{
    const Compiler* compiler = setup.compiler();
    const CompilerSpeed* speed =
        compiler ? findBy(setup.machine.speeds, &CompilerSpeed::path, compiler->path) : nullptr;
    if (!speed || speed->trialTime == std::chrono::milliseconds())
        return std::nullopt;
    return secondsIn(speed->trialTime) / costsOf(compiler->kind).trialSeconds;
}

bool isOptimized(const Setup& setup)
{
    const QString flags = (optimizationFlags(setup) + setup[key::bazelFlags]).join('\n');
    const QStringList levels = captureAll(flags, R"(^(?:--c(?:xx)?opt=)?-O(\w)$)");
    return levels.isEmpty() ? setup[key::buildType] == BuildType::Release : levels.last() != "0";
}

QString roughly(Forecast::Time time)
{
    return TimeLeft{time, time, time}.toText();
}

} // namespace

double compileScaleOf(const Setup& setup)
{
    const CompilerCosts costs = costsOfChosen(setup);
    return slownessOf(setup).value_or(1) * (isOptimized(setup) ? costs.optimized : costs.unoptimized);
}

std::optional<Forecast> forecastOf(const Setup& setup)
{
    static const QList<CsvRow> table = csvTable("build-costs");
    const auto release =
        std::ranges::find_if(table, [&](const CsvRow& row) { return setup.checkout.within(row["releases"]); });
    if (!setup.checkout.is(Trait::TensorFlow) || setup.product() == Product::Targets || setup.buildsLite()
        || release == table.end())
        return std::nullopt;
    const auto figure = [&](const QString& column) { return release->value(column).toDouble(); };

    const CompilerCosts compiler = costsOfChosen(setup);
    const Bytes bazel = 1_MiB * figure("bazel_mb");
    const Bytes limit = std::min(setup[key::memoryLimit], setup.platform().usableMemory());
    const int cores = setup.platform().cores;
    const int wanted = std::min(Throttle{limit, setup[key::jobs], setup[key::pace]}.pacedJobs(cores), cores);
    const int jobs = std::clamp(int((limit - bazel) / compiler.usualPeak), 1, std::max(wanted, 1));
    const double repeats = setup[key::savings] ? 1 : figure("without_savings");
    const auto timeFor = [&](const QString& column) {
        return fromSeconds(figure(column) * 3600 * compileScaleOf(setup) * repeats / jobs);
    };

    Forecast forecast{.time = timeFor("hours"),
                      .jobs = jobs,
                      .memory = std::min(limit, bazel + compiler.largestPeak + compiler.usualPeak * (jobs - 1)),
                      .disk = diskNeedOf(setup),
                      .includesXla = !setup.applies(key::xla) || setup[key::xla],
                      .isReleaseMeasured = release->value("measured") == "yes",
                      .isCompilerTimed = slownessOf(setup).has_value()};
    if (setup.applies(key::xla))
        forecast.xla = timeFor("xla_hours");
    if (forecast.includesXla)
        forecast.time += timeFor("xla_hours");
    if (setup.uses(Accelerator::Cuda) || setup.uses(Accelerator::Rocm)) {
        forecast.eachCapability = timeFor("capability_hours");
        const qsizetype count = std::max<qsizetype>(setup[key::capabilities].size() + setup[key::gfxTargets].size(), 1);
        forecast.time += timeFor("gpu_hours") + *forecast.eachCapability * count;
    }
    return forecast;
}

QString Forecast::toText() const
{
    QStringList sentences{
        Tr::tr("With %n job(s), a whole build takes %1, up to %2 of memory and %3 of disk.", nullptr, jobs)
            .arg(roughly(time), memory.toText(), disk.toText())};
    if (xla)
        sentences << (includesXla ? Tr::tr("XLA takes %1 of that.") : Tr::tr("XLA would add %1.")).arg(roughly(*xla));
    if (eachCapability)
        sentences << Tr::tr("Each GPU generation takes %1 of that.").arg(roughly(*eachCapability));
    sentences << (isReleaseMeasured ? Tr::tr(
                      "The CPU part was measured on this release; XLA, GPU code and the disk are extrapolated.")
                                    : Tr::tr("All of this is extrapolated from a measured build of TensorFlow 1.15."))
              << (isCompilerTimed ? Tr::tr("It is scaled by a trial of this machine's compiler.")
                                  : Tr::tr("No compiler of this machine has been timed."));
    return sentences.join(' ');
}

QJsonObject toJson(const Forecast& forecast)
{
    QJsonObject object{{"time_ms", qint64(forecast.time.count())}, {"jobs", forecast.jobs},
                       {"memory_bytes", forecast.memory.count()},  {"disk_bytes", forecast.disk.count()},
                       {"measured", forecast.isReleaseMeasured},   {"text", forecast.toText()}};
    if (forecast.xla)
        object["xla_ms"] = qint64(forecast.xla->count());
    if (forecast.eachCapability)
        object["each_capability_ms"] = qint64(forecast.eachCapability->count());
    return object;
}

} // namespace tfw
