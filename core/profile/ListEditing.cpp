#include "core/profile/ListEditing.h"

#include "core/machine/InstructionSets.h"
#include "core/profile/GpuTargets.h"

namespace tfw {
namespace {

bool standsFor(const Option& option, const QString& entry, const QString& item)
{
    if (option.type == OptionType::Sets)
        return withDependencies({entry}).contains(item);
    if (option.type != OptionType::Capabilities)
        return entry.section(':', 0, 0) == item;
    const auto parsed = parseCapabilities(entry);
    return parsed && parsed->value(0).dotted() == item;
}

} // namespace

bool hasItem(const Option& option, const QString& value, const QString& item)
{
    return std::ranges::any_of(value.split(',', Qt::SkipEmptyParts),
                               [&](const QString& entry) { return standsFor(option, entry, item); });
}

QString withItem(const Option& option, const QString& value, const QString& item, bool present)
{
    QStringList entries = value.split(',', Qt::SkipEmptyParts);
    if (!present)
        entries.removeIf([&](const QString& entry) { return standsFor(option, entry, item); });
    else if (!hasItem(option, value, item))
        entries.append(item);
    return entries.join(',');
}

} // namespace tfw
