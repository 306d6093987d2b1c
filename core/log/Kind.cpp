#include "core/log/Kind.h"

#include <QRegularExpression>

namespace tfw {

const std::vector<QByteArray>& kinds::enumNames(Kind)
{
    static const std::vector<QByteArray> hyphenated = [] {
        const QRegularExpression betweenWords("(?<=.)(?=[A-Z])");
        std::vector<QByteArray> names = enumeratorNames<Kind>();
        for (QByteArray& name : names)
            name = QString::fromLatin1(name).replace(betweenWords, "-").toLower().toLatin1();
        names[std::size_t(Kind::None)].clear();
        return names;
    }();
    return hyphenated;
}

Kind kindNamed(const QString& name)
{
    const std::optional<Kind> kind = enumFrom<Kind>(name);
    if (!kind)
        qFatal("A table names the kind %s, which Kind.h lacks", qPrintable(name));
    return *kind;
}

} // namespace tfw
