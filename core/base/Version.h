#pragma once

#include <QVersionNumber>

namespace tfw {

using Version = QVersionNumber;

/// The first dotted number in `text`; null when there is none.
Version versionIn(const QString& text);

/// `2.19.1` gives `2.19`.
inline Version minorOf(const Version& version)
{
    return version.isNull() ? version : Version(version.majorVersion(), version.minorVersion());
}

/// Both ends count, each as far as it is spelled out: `2.3.1` is within "up to 2.3". A null end is open.
struct VersionRange
{
    Version first{};
    Version last{};

    /// Reads `2.2-2.4`, `2.5-`, `-2.3`, `2.1` or nothing.
    static VersionRange parse(const QString& text);

    bool contains(const Version& version) const;
    QString toText() const;
};

} // namespace tfw
