#include "core/machine/Cpu.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>
#include <QSet>

namespace tfw {
namespace {

Cpu cpuWith(const QStringList& words, Architecture architecture, OperatingSystem system = OperatingSystem::Linux)
{
    QStringList ids;
    for (const QString& word : words) {
        const InstructionSet* set = findInstructionSet(word);
        if (set && set->architecture == architecture)
            ids.append(set->id);
    }
    return {architecture, {}, withDependencies(ids), system};
}

/// The runs of lines that could be one machine's flags. A label starts a run, and so do flags that come again.
QStringList flagListsIn(const QString& text)
{
    static const QRegularExpression line(R"(^(.*[:：=$])?([a-z0-9_.,\- \t]*)$)");
    QStringList lists{QString()};
    QSet<QString> seen;
    for (const QString& one : text.split('\n')) {
        const QRegularExpressionMatch parts = line.match(one);
        const QString flags = parts.hasMatch() ? parts.captured(2) : capture(one, R"(\b((?:fpu|fp asimd) .*))");
        const QStringList words = splitList(flags);
        const auto repeated = std::ranges::count_if(words, [&](const QString& word) { return seen.contains(word); });
        if (!parts.hasMatch() || parts.hasCaptured(1) || words.isEmpty() || repeated > 1) {
            lists.append(QString());
            seen.clear();
        }
        lists.last() += flags + '\n';
        seen.unite({words.begin(), words.end()});
    }
    return lists;
}

/// Linux's flag lists. They are known by content, since lscpu translates the label, and a terminal wraps them.
QList<Cpu> fromFlagLists(const QString& text)
{
    static const QRegularExpression wrap(R"(\n\s*)");
    QList<Cpu> cpus;
    for (const QString& list : flagListsIn(text)) {
        // A hard wrap may split a word, a soft one replaces a space; take the words of both readings.
        const QStringList words = splitList(list) + splitList(QString(list).remove(wrap));
        if (words.contains("asimd"))
            cpus.append(cpuWith(words, Architecture::Arm));
        else if (words.contains("sse2"))
            cpus.append(cpuWith(words, Architecture::X86));
        else if (words.contains("fastmult") || words.contains("vfpv3"))
            cpus.append({Architecture::Arm32});
        else if (words.contains("zarch"))
            cpus.append({Architecture::S390});
    }
    if (!capture(text, R"(^\s*(?:cpu|Model name)\s*: *(POWER\d))").isEmpty())
        cpus.append({Architecture::PowerPc});
    return cpus;
}

/// macOS spreads a CPU over several keys. A key that comes again starts the next machine.
QList<Cpu> fromSysctl(const QString& text)
{
    static const QRegularExpression entry(R"(^\s*(machdep\.cpu\.\w*features|hw\.optional\.[\w.]+) ?[:=] *(.*)$)",
                                          QRegularExpression::MultilineOption);
    QList<QStringList> machines;
    QStringList keys;
    for (const auto& match : entry.globalMatch(text)) {
        const QString key = match.captured(1);
        if (machines.isEmpty() || keys.contains(key)) {
            machines.emplace_back();
            keys.clear();
        }
        keys.append(key);
        if (key.startsWith("machdep"))
            machines.last() += splitList(match.captured(2));
        else if (match.captured(2).trimmed() == "1")
            machines.last().append(key.section('.', -1));
    }
    QList<Cpu> cpus;
    for (const QStringList& words : std::as_const(machines)) {
        const bool arm = words.contains("arm64") || words.contains("neon") || !words.filter("FEAT_").isEmpty();
        cpus.append(cpuWith(words, arm ? Architecture::Arm : Architecture::X86, OperatingSystem::MacOs));
    }
    return cpus;
}

QList<Cpu> fromWarnings(const QString& text)
{
    const QString flat = text.simplified();
    QList<Cpu> cpus;
    const QString lists =
        R"((?:not compiled to use|performance.critical operations|enable the following instructions):((?: [A-Z][A-Z0-9_.]+\b)+))";
    for (const QString& list : captureAll(flat, lists))
        cpus.append(cpuWith(splitList(list), Architecture::X86));
    // Up to 1.3 there was a line for each set.
    const QStringList singles = captureAll(flat, R"(wasn.t compiled to use (\S+) instructions)");
    if (!singles.isEmpty())
        cpus.append(cpuWith(singles, Architecture::X86));
    return cpus;
}

} // namespace

QStringList Cpu::missing(const QStringList& wanted) const
{
    QStringList lacking = wanted;
    lacking.removeIf([this](const QString& id) { return sets.contains(id); });
    return lacking;
}

Result<Cpu> parseCpu(const QString& text)
{
    const QString plain = QString(text).remove('\r').replace(QChar::Nbsp, ' ');
    const QList<Cpu> cpus = fromSysctl(plain) + fromFlagLists(plain) + fromWarnings(plain);
    if (cpus.isEmpty()) {
        return fail(Tr::tr("The text does not say which instructions a CPU has."),
                    Tr::tr("Paste the output of lscpu, cat /proc/cpuinfo or sysctl -a, or TensorFlow's warning about "
                           "unused instructions."));
    }
    Cpu shared = cpus.first();
    for (const Cpu& cpu : cpus) {
        if (cpu.architecture != shared.architecture)
            return fail(Tr::tr("The text describes both %1 and %2 machines, and no result runs on both.")
                            .arg(nameOf(shared.architecture), nameOf(cpu.architecture)));
        shared.sets.removeIf([&](const QString& id) { return !cpu.sets.contains(id); });
    }
    shared.model = capture(plain, R"(^\s*(?:[Mm]odel name|machdep\.cpu\.brand_string)\s*[:=]\s*(.+)$)").simplified();
    return shared;
}

} // namespace tfw
