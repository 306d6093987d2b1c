#pragma once

#include <QDialog>

#include <functional>

class QDialogButtonBox;

namespace tfw {

/// A dialog that does not block: a sentence, something to look at, and a button that acts on it.
class Sheet : public QDialog
{
    Q_OBJECT

public:
    /// Shows at once, and deletes itself when closed. `content` may be null.
    Sheet(QWidget* parent, const QString& title, const QString& text, QWidget* content = nullptr);

    /// Without this, it only has Close.
    QPushButton* offer(const QString& button, const std::function<void()>& action);

    static QWidget* code(const QString& text, const QString& language);
    /// The last column is the wide one.
    static QWidget* table(const QStringList& headers, const QList<QStringList>& rows, const QString& emptyHint = {});
    /// Asks for a line of text.
    static void askForText(QWidget* parent, const QString& title, const QString& text, const QString& preset,
                           const std::function<void(const QString&)>& then);

private:
    QDialogButtonBox* m_buttons;
};

} // namespace tfw
