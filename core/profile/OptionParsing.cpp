#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/machine/Cpu.h"
#include "core/profile/GpuTargets.h"
#include "core/profile/Option.h"

#include <QRegularExpression>

namespace tfw {
namespace {

Result<QString> refuse(const QString& text, const QString& expected)
{
    return fail(Tr::tr("\"%1\" is not %2.").arg(text, expected));
}

Result<QString> matching(const QString& text, const QString& pattern, const QString& expected)
{
    const bool fits =
        text.isEmpty() || QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
    return fits ? text : refuse(text, expected);
}

Result<QString> parseSwitch(const QString& text)
{
    if (QStringList{"1", "t", "true", "y", "yes", "on"}.contains(text, Qt::CaseInsensitive))
        return "yes";
    if (QStringList{"0", "f", "false", "n", "no", "off"}.contains(text, Qt::CaseInsensitive))
        return "no";
    return refuse(text, Tr::tr("yes or no"));
}

Result<QString> parseChoice(const Option& option, const QString& text)
{
    const auto plain = [](const QString& name) { return name.toLower().replace('_', '-'); };
    for (const Choice& choice : option.choices) {
        if (plain(choice.value) == plain(text) || choice.aliases.contains(plain(text)))
            return choice.value;
    }
    return refuse(text, Tr::tr("one of %1").arg(mapped(option.choices, &Choice::value).join(", ")));
}

Result<QString> parseCount(const Option& option, const QString& text)
{
    bool isNumber = false;
    const int count = text.toInt(&isNumber);
    if (!isNumber || count < option.least || count > option.most)
        return refuse(text, Tr::tr("a whole number from %1 to %2").arg(option.least).arg(option.most));
    return QString::number(count);
}

Result<QString> parseSize(const Option& option, const QString& text)
{
    const auto size = Bytes::parse(text);
    if (!size)
        return refuse(text, Tr::tr("a size such as 12G or 1500M"));
    if (size->mebibytes() < option.least)
        return fail(Tr::tr("%1 is below the minimum of %2M.").arg(size->toSetting(), QString::number(option.least)));
    return size->toSetting();
}

/// An absolute path stays as written, as it does in upstream's script.
QString anchored(const QString& path)
{
    return path.startsWith('/') ? path : absolutePath(path);
}

Result<QString> parseSets(const QString& text)
{
    QStringList ids;
    for (const QString& name : splitList(text)) {
        const InstructionSet* set = findInstructionSet(name);
        if (!set)
            return refuse(name, Tr::tr("one of %1").arg(mapped(instructionSets(), &InstructionSet::id).join(", ")));
        ids.append(set->id);
    }
    return withDependencies(ids).join(',');
}

Result<QString> parseUrl(const QString& text)
{
    if (text.contains('@') || text.contains('?')) // not quoted back, since it may be a password
        return fail(Tr::tr("The address holds a login or a query, which would be saved with the profile."),
                    Tr::tr("Put the login into ~/.netrc, where Bazel finds it."));
    return matching(text, R"((https?|grpcs?)://[\w.\[\]:-]+(/[\w./~%+-]*)?)",
                    Tr::tr("an address such as https://cache.example.org:8080 or grpc://host:9092"));
}

Result<QString> parseLine(const Option& option, const QString& text)
{
    switch (option.type) {
    case OptionType::Switch: return parseSwitch(text);
    case OptionType::Choice: return parseChoice(option, text);
    case OptionType::Count: return parseCount(option, text);
    case OptionType::Size: return parseSize(option, text);
    case OptionType::Name:
        return matching(text, "[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?",
                        Tr::tr("a name of letters, digits, dots, dashes and underscores"));
    case OptionType::VersionText: return matching(text, R"(\d+(\.\d+)*)", Tr::tr("a version such as 12.5.1"));
    case OptionType::Path:
    case OptionType::Program:
    case OptionType::Installation: return anchored(text);
    case OptionType::Paths:
        return mapped(text.split(',', Qt::SkipEmptyParts), [](const QString& path) { return anchored(path.trimmed()); })
            .join(',');
    case OptionType::List:
    case OptionType::Configs: return matching(splitList(text).join(','), R"([\w.,+-]+)", Tr::tr("a list of names"));
    case OptionType::Words:
        return splitWords(text) ? Result<QString>(text) : fail(Tr::tr("A quote is left open in: %1").arg(text));
    case OptionType::Capabilities: return parseCapabilities(text).map(capabilitiesText);
    case OptionType::Gfx:
        return parseGfxTargets(text).map([](const QStringList& targets) { return targets.join(','); });
    case OptionType::Sets: return parseSets(text);
    case OptionType::Url: return parseUrl(text);
    case OptionType::Text:
    case OptionType::CpuText: break;
    }
    return text;
}

} // namespace

Result<QString> Option::parse(const QString& text) const
{
    static const QRegularExpression control(R"([\x00-\x08\x0a-\x1f\x7f])");
    const QString trimmed = text.trimmed();
    if (type == OptionType::CpuText)
        return trimmed.isEmpty() ? QString() : parseCpu(trimmed).map([&](const Cpu&) { return text.trimmed(); });
    if (trimmed.contains(control))
        return fail(
            Tr::tr("The value holds a line break or a control character, which Bazel's rc files cannot carry."));
    return parseLine(*this, trimmed);
}

} // namespace tfw
