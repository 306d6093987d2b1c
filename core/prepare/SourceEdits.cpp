#include "core/prepare/SourceEdits.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"
#include "core/source/Diff.h"

#include <QRegularExpression>

namespace tfw {

Result<QString> writePatch(const EditSource& edit, const QString& checkout)
{
    QMap<QString, QString> edited;
    for (const EditSource::Rule& rule : edit.rules) {
        const QRegularExpression pattern(rule.pattern, QRegularExpression::MultilineOption);
        QString text = edited.value(rule.file, textOf(checkout + '/' + rule.file));
        if (!text.contains(pattern))
            return fail(Tr::tr("%1 is not as this edit expects it.").arg(checkout + '/' + rule.file),
                        Tr::tr("It may have been edited already."));
        edited.insert(rule.file, text.replace(pattern, rule.replacement));
    }
    QByteArray patch;
    for (const auto& [file, text] : edited.asKeyValueRange())
        patch += makeDiff(file, readFile(checkout + '/' + file).value_or(QByteArray()), text.toUtf8());
    return savePatch(edit.name, patch, checkout);
}

Result<QString> savePatch(const QString& name, const QByteArray& patch, const QString& checkout)
{
    const QString path = locations::checkoutData(checkout) + '/' + name + '-' + sha256Of(patch).left(8) + ".patch";
    return writeFile(path, patch).map([&] { return QString(path); });
}

} // namespace tfw
