#include "core/base/Version.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace tfw {

Version versionIn(const QString& text)
{
    static const QRegularExpression dotted(R"(\d+(\.\d+)+)");
    return Version::fromString(dotted.match(text).captured());
}

VersionRange VersionRange::parse(const QString& text)
{
    return {Version::fromString(text.section('-', 0, 0)), Version::fromString(text.section('-', -1))};
}

bool VersionRange::contains(const Version& version) const
{
    return version.normalized() >= first.normalized()
           && (last.isNull() || version.normalized() <= last.normalized() || last.isPrefixOf(version));
}

QString VersionRange::toText() const
{
    if (first == last)
        return first.toString();
    if (last.isNull())
        return Tr::tr("%1 or later").arg(first.toString());
    if (first.isNull())
        return Tr::tr("up to %1").arg(last.toString());
    return Tr::tr("%1 to %2").arg(first.toString(), last.toString());
}

} // namespace tfw
