#include "widgets/TaskDialog.h"

#include "core/base/Redaction.h"
#include "widgets/FindingList.h"
#include "widgets/Look.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QVBoxLayout>

namespace tfw {

TaskDialog::TaskDialog(QWidget* parent, const QString& title)
    : QDialog(parent)
    , m_inbox(std::make_shared<Inbox>())
    , m_task([inbox = m_inbox](const QString& text, double fraction) {
        const QMutexLocker locker(&inbox->mutex);
        inbox->fraction = fraction;
        inbox->status = fraction < 0 ? QString() : text;
        if (fraction < 0)
            inbox->lines.append(text);
    })
    , m_status(look::label())
    , m_bar(new QProgressBar)
    , m_output(new QPlainTextEdit)
    , m_failure(new FindingList)
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_output->setReadOnly(true);
    m_output->setFont(look::fixedFont());
    m_output->setMaximumBlockCount(2000);
    m_output->setAccessibleName(tr("Output"));
    m_output->setPlaceholderText(tr("What the tools print will appear here."));
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{look::heading(title), m_failure, m_status, m_bar, m_output, m_buttons})
        layout->addWidget(widget, widget == m_output ? 1 : 0);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_look, &QTimer::timeout, this, &TaskDialog::showNews);
    m_look.start(std::chrono::milliseconds(100));
    showNews();
    resize(680, 360);
}

TaskDialog::~TaskDialog()
{
    m_task.cancel();
}

/// Its own, so that a download never holds up the reading of a log.
QThreadPool* TaskDialog::pool()
{
    static QThreadPool* const tasks = [] {
        auto* own = new QThreadPool(QCoreApplication::instance());
        own->setMaxThreadCount(8);
        return own;
    }();
    return tasks;
}

void TaskDialog::showNews()
{
    constexpr int steps = 1000;
    const QMutexLocker locker(&m_inbox->mutex);
    if (!m_inbox->lines.isEmpty())
        m_output->appendPlainText(withoutSecrets(m_inbox->lines.join('\n')));
    m_inbox->lines.clear();
    look::setOptionalText(m_status, m_inbox->status);
    m_bar->setMaximum(m_inbox->fraction < 0 ? 0 : steps);
    m_bar->setValue(int(m_inbox->fraction * steps));
}

void TaskDialog::showFailure(const Error& error)
{
    showNews();
    m_look.stop();
    m_bar->hide();
    m_status->hide();
    m_failure->setFindings({Finding::of(error)});
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
}

} // namespace tfw
