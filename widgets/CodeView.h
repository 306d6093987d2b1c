#pragma once

#include <QPlainTextEdit>

namespace tfw {

/// Read-only text, coloured in the background by KDE Syntax Highlighting.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QString language, QWidget* parent = nullptr);

    void setCode(const QString& code);

signals:
    void highlighted();

protected:
    void changeEvent(QEvent* event) override;

private:
    void rehighlight();

    QString m_language;
    int m_request = 0;
};

} // namespace tfw
