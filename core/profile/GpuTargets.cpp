#include "core/profile/GpuTargets.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/machine/GpuCatalog.h"

#include <QRegularExpression>

namespace tfw {
namespace {

using Form = ComputeCapability::Form;

/// The words of a list, with each card's name replaced by its target.
QStringList targetWords(const QString& text, GpuVendor vendor)
{
    static const QRegularExpression separator(R"([,;/\n]|\band\b)");
    static const QRegularExpression punctuation(R"([\[\]"'])");
    static const QRegularExpression spelledTarget(R"(\d\.\d|sm|compute|gfx|^[\d\s]{0,3}$)");
    QStringList words;
    for (const QString& part : text.toLower().remove(punctuation).split(separator)) {
        const Gpu* card = part.contains(spelledTarget) ? nullptr : identifyGpu(vendor, part);
        // A second model number would be a second card, which must not vanish.
        const auto isInName = [card](const QString& number) { return card->name.contains(number); };
        const bool isOneCard = card && std::ranges::all_of(captureAll(part, R"((\d{3,}))"), isInName);
        words += isOneCard ? QStringList{card->target} : splitList(part);
    }
    return words;
}

Result<ComputeCapability> parseCapability(const QString& word)
{
    static const QRegularExpression form(R"(^(?:(sm|compute)[_-]?)?(\d{1,2})\.?(\d)(a?)(\+ptx)?$)");
    const auto match = form.match(word);
    if (!match.hasMatch()) {
        return fail(Tr::tr("\"%1\" is not a compute capability.").arg(word),
                    Tr::tr("Write it as 7.5, sm_75 or compute_75, or give the card's name."));
    }
    ComputeCapability capability{match.captured(2).toInt() * 10 + match.captured(3).toInt(), Form::Plain,
                                 match.capturedLength(4) > 0};
    if (match.captured(1) == "compute" || match.capturedLength(5) > 0)
        capability.form = Form::Ptx;
    else if (match.captured(1) == "sm" || capability.isArchSpecific)
        capability.form = Form::MachineCode;
    if (capability.number < 30)
        return fail(
            Tr::tr("\"%1\" means capability %2, and TensorFlow needs at least 3.0.").arg(word, capability.dotted()));
    return capability;
}

} // namespace

QString ComputeCapability::toText() const
{
    if (form == Form::Plain)
        return dotted();
    const QString prefix = form == Form::Ptx ? QString("compute_") : QString("sm_");
    return prefix + QString::number(number) + QString(isArchSpecific ? 1 : 0, 'a');
}

QString ComputeCapability::dotted() const
{
    return capabilityVersion(number).toString();
}

Result<QList<ComputeCapability>> parseCapabilities(const QString& text)
{
    // No capability is a single digit, so a comma before a lone one is a decimal comma.
    static const QRegularExpression decimalComma(R"((?<![\w.])(1?\d),(\d)(?![\w.]))");
    QList<ComputeCapability> capabilities;
    for (const QString& word : targetWords(QString(text).replace(decimalComma, R"(\1.\2)"), GpuVendor::Nvidia)) {
        const auto capability = parseCapability(word);
        if (!capability)
            return fail(capability.error());
        if (!findBy(capabilities, &ComputeCapability::toText, capability->toText()))
            capabilities.append(*capability);
    }
    return capabilities;
}

QString capabilitiesText(const QList<ComputeCapability>& capabilities)
{
    return mapped(capabilities, &ComputeCapability::toText).join(',');
}

QList<ComputeCapability> spelledOut(QList<ComputeCapability> capabilities)
{
    std::ranges::sort(capabilities, {}, &ComputeCapability::number);
    for (ComputeCapability& capability : capabilities) {
        if (capability.form == Form::Plain)
            capability.form = &capability == &capabilities.last() ? Form::Ptx : Form::MachineCode;
    }
    return capabilities;
}

Result<QStringList> parseGfxTargets(const QString& text)
{
    static const QRegularExpression form(R"(^gfx\d[0-9a-f]{2,3}(:\w+[+-])*$)");
    QStringList targets = targetWords(text, GpuVendor::Amd);
    for (const QString& target : std::as_const(targets)) {
        if (!form.match(target).hasMatch())
            return fail(Tr::tr("\"%1\" is not a gfx target.").arg(target),
                        Tr::tr("Write it as gfx1030, or give the card's name."));
    }
    targets.removeDuplicates();
    return targets;
}

} // namespace tfw
