#include "core/source/Edits.h"

#include "core/base/Files.h"
#include "core/base/Locations.h"
#include "core/base/Tr.h"
#include "core/source/Diff.h"

#include <QRegularExpression>

namespace tfw {

Result<QMap<QString, QString>> editedFiles(const QList<EditRule>& rules, const QString& checkout)
{
    QMap<QString, QString> edited;
    for (const EditRule& rule : rules) {
        const QRegularExpression pattern(rule.pattern, QRegularExpression::MultilineOption);
        QString text = edited.value(rule.file, textOf(checkout + '/' + rule.file));
        if (!text.contains(pattern))
            return fail(Tr::tr("%1 is not as this edit expects it.").arg(checkout + '/' + rule.file),
                        Tr::tr("It may have been edited already."));
        edited.insert(rule.file, text.replace(pattern, rule.replacement));
    }
    return edited;
}

Result<QString> writePatch(const QString& name, const QList<EditRule>& rules, const QString& checkout)
{
    const auto edited = editedFiles(rules, checkout);
    if (!edited)
        return fail(edited.error());
    QByteArray patch;
    for (const auto& [file, text] : edited->asKeyValueRange())
        patch += makeDiff(file, readFile(checkout + '/' + file).value_or(QByteArray()), text.toUtf8());
    return savePatch(name, patch, checkout);
}

Result<QString> savePatch(const QString& name, const QByteArray& patch, const QString& checkout)
{
    QString path = locations::checkoutData(checkout) + '/' + name + '-' + sha256Of(patch).left(8) + ".patch";
    if (readFile(path) == patch)
        return path;
    return writeFile(path, patch).map([&] { return QString(path); });
}

QMap<QString, QString> curePatchesFor(const QString& checkout, const QStringList& applied)
{
    QMap<QString, QString> patches;
    for (const Defect& defect : defects()) {
        if (defect.edits.isEmpty())
            continue;
        const QStringList own = applied.filter(QRegularExpression('/' + defect.id + R"(-[0-9a-f]{8}\.patch$)"));
        const Result<QString> patch = own.isEmpty() ? writePatch(defect.id, defect.edits, checkout) : own.first();
        if (patch)
            patches.insert(defect.id, *patch);
    }
    return patches;
}

} // namespace tfw
