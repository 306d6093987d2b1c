#include "core/steps/Headers.h"

#include "core/base/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace tfw {

QMap<QString, QString> headersReachedFrom(const QStringList& patterns, const QStringList& roots)
{
    static const QRegularExpression directive(R"(^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]+))",
                                              QRegularExpression::MultilineOption);
    QMap<QString, QString> headers;
    QStringList unread;
    const auto take = [&](const QString& name, const QString& file) {
        if (!headers.contains(name) && !name.startsWith("../") && !name.startsWith('/') && QFileInfo(file).isFile()) {
            headers.insert(name, file);
            unread.append(name);
        }
        return headers.contains(name);
    };
    for (const QString& pattern : patterns) {
        for (const QString& file : glob(roots.first() + '/' + pattern))
            take(file.mid(roots.first().size() + 1), file);
    }
    while (!unread.isEmpty()) {
        const QString includer = unread.takeLast();
        const QString file = headers[includer];
        for (const auto& match : directive.globalMatch(textOf(file))) {
            const QString name = match.captured(2);
            const bool isBeside = match.captured(1) == '"'
                                  && take(QDir::cleanPath(includer + "/../" + name), parentOf(file) + '/' + name);
            // A name without a folder is the system's, even if some dependency has a file like it.
            if (!isBeside && name.contains('/'))
                std::ignore = std::ranges::any_of(
                    roots, [&](const QString& root) { return take(QDir::cleanPath(name), root + '/' + name); });
        }
    }
    return headers;
}

} // namespace tfw
