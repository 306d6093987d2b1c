#pragma once

#include "core/profile/Keys.h"

#include <QMap>

namespace tfw {

/// What the imported lines go by, in a file and beside the options in a comparison.
inline const QString importedRcKey = QStringLiteral("imported_rc");

/// What the user chose. An option that is not set takes the recommendation for the machine and the checkout.
class Profile
{
public:
    QString name;
    /// Options and top-level keys of a file that this version does not know. They are saved again untouched.
    QJsonObject unknownOptions;
    QJsonObject unknownKeys;

    /// The lines of the rc file that it was imported from.
    QStringList importedRc;
    /// It is somebody else's, and its user has not yet seen what it brings.
    bool needsReview = false;

    /// Parses `text` for the option called `id`. An error names the option, and changes nothing.
    Result<> set(const QString& id, const QString& text);
    void unset(const QString& id) { m_values.remove(id); }

    /// A checkout, in the place of the practice project too.
    Result<> setSource(const QString& folder);

    /// By option id, in canonical form.
    const QMap<QString, QString>& values() const { return m_values; }

    template<typename T>
    bool has(Key<T> key) const
    {
        return m_values.contains(key.id());
    }

    template<typename T>
    auto operator[](Key<T> key) const
    {
        return key.decode(m_values.value(key.id()));
    }

    bool operator==(const Profile&) const = default;

private:
    QMap<QString, QString> m_values;
};

} // namespace tfw
