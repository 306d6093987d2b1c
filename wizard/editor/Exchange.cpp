#include "wizard/editor/Exchange.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/exchange/Export.h"
#include "core/exchange/Move.h"
#include "widgets/Look.h"
#include "widgets/Sheet.h"
#include "widgets/TaskDialog.h"

#include <QFileDialog>
#include <QMenu>

namespace tfw {

void showDifferences(QWidget* parent, const QString& first, const QString& second, const QList<Difference>& changes)
{
    const auto rows = mapped(changes, [](const Difference& change) {
        return QStringList{change.option, change.before, change.after};
    });
    new Sheet(parent, Tr::tr("Differences"), recompileText(changes),
              Sheet::table({Tr::tr("Setting"), first, second}, rows, Tr::tr("There is no difference.")));
}

void offerMove(QWidget* parent, ProfileModel* model, bool toOtherSource)
{
    const QString title = Tr::tr("Move the profile");
    const QString source = toOtherSource ? QFileDialog::getExistingDirectory(parent, title) : QString();
    if (toOtherSource && source.isEmpty())
        return;
    const auto work = [profile = model->profile(), source, host = model->host()](const Task&) {
        return proposeMove(profile, source, host);
    };
    TaskDialog::start(parent, title, work, [parent, model, title](const Move& move) {
        const auto rows = mapped(move.items, [](const Move::Item& item) {
            return QStringList{item.kindText(), item.option, item.before, item.after};
        });
        QWidget* table = Sheet::table({Tr::tr("Finding"), Tr::tr("Setting"), Tr::tr("Now"), Tr::tr("Proposed")}, rows,
                                      Tr::tr("All of it applies as it is."));
        (new Sheet(parent, title, Tr::tr("These settings go back to their recommendations. Undo takes the move back."),
                   table))
            ->offer(Tr::tr("&Move"), [model, moved = move.profile] { model->replace(moved); });
    });
}

void addExports(QMenu* menu, QWidget* parent, ProfileModel* model)
{
    struct Entry
    {
        ExportFormat format;
        QString label;
        QString file;
        QString language;
    };
    const QList<Entry> entries{{.format = ExportFormat::Json,
                                .label = Tr::tr("As a &Profile…"),
                                .file = "profile.tfwizard",
                                .language = "JSON"},
                               {.format = ExportFormat::Bazelrc,
                                .label = Tr::tr("As an &rc File…"),
                                .file = "tf_configure.bazelrc",
                                .language = "Bazelrc"},
                               {.format = ExportFormat::Env,
                                .label = Tr::tr("As ./configure &Variables…"),
                                .file = "configure.env",
                                .language = "Bash"},
                               {.format = ExportFormat::Script,
                                .label = Tr::tr("As a &Shell Script…"),
                                .file = "build.sh",
                                .language = "Bash"},
                               {.format = ExportFormat::Dockerfile,
                                .label = Tr::tr("As a &Dockerfile…"),
                                .file = "Dockerfile",
                                .language = "Dockerfile"}};
    for (const Entry& entry : entries) {
        const auto show = [parent, entry](const QString& text) {
            (new Sheet(parent, entry.file, Tr::tr("Passwords and tokens are left out."),
                       Sheet::code(text, entry.language)))
                ->offer(Tr::tr("&Save…"), [parent, entry, text] {
                    if (const QString path = QFileDialog::getSaveFileName(parent, Tr::tr("Export"), entry.file);
                        !path.isEmpty())
                        TaskDialog::start(
                            parent, Tr::tr("Export"),
                            [path, text](const Task&) { return writeFile(path, text.toUtf8()); }, [] {});
                });
        };
        menu->addAction(entry.label, parent,
                        [parent, model, entry, show] {
                            const auto work = [profile = model->profile(), format = entry.format, host = model->host()](
                                                  const Task&) { return exportProfile(profile, format, host); };
                            TaskDialog::start(parent, Tr::tr("Export"), work, show);
                        })
            ->setObjectName("export:" + nameOf(entry.format));
    }
}

} // namespace tfw
