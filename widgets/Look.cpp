#include "widgets/Look.h"

#include "core/base/Background.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTextDocument>

namespace tfw::look {
namespace {

class HintLabel : public QLabel
{
public:
    HintLabel() { followPalette(); }

protected:
    void changeEvent(QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange)
            followPalette();
        QLabel::changeEvent(event);
    }

private:
    void followPalette()
    {
        QColor faint = QApplication::palette().color(QPalette::WindowText);
        faint.setAlphaF(0.7F);
        if (QPalette own = palette(); own.color(QPalette::WindowText) != faint) {
            own.setColor(QPalette::WindowText, faint);
            setPalette(own);
        }
    }
};

class LayoutKeeper : public QObject
{
public:
    explicit LayoutKeeper(QWidget* window)
        : QObject(window)
    {
        window->installEventFilter(this);
        m_settings.beginGroup(window->objectName());
        window->restoreGeometry(m_settings.value("geometry").toByteArray());
        for (QSplitter* splitter : window->findChildren<QSplitter*>())
            splitter->restoreState(m_settings.value(splitter->objectName()).toByteArray());
    }

protected:
    bool eventFilter(QObject* window, QEvent* event) override
    {
        if (event->type() == QEvent::Hide) {
            m_settings.setValue("geometry", static_cast<QWidget*>(window)->saveGeometry());
            for (const QSplitter* splitter : window->findChildren<QSplitter*>())
                m_settings.setValue(splitter->objectName(), splitter->saveState());
        }
        return false;
    }

private:
    QSettings m_settings{"tfwizard", "windows"};
};

QLabel* plain(QLabel* label, const QString& text)
{
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setText(text);
    return label;
}

} // namespace

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor colour(AnsiColour colour, const QPalette& palette)
{
    constexpr std::array<QRgb, 6> onLight{0xc01c28, 0x1a7f37, 0x9a6700, 0x1c63c9, 0x9141ac, 0x0b7285};
    constexpr std::array<QRgb, 6> onDark{0xff7b72, 0x57d37c, 0xe3b341, 0x6cb6ff, 0xd2a8ff, 0x56d4dd};
    if (colour == AnsiColour::Default)
        return palette.color(QPalette::Text);
    return {(isDark(palette) ? onDark : onLight).at(std::size_t(colour) - 1)};
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return font;
}

QLabel* label(const QString& text)
{
    return plain(new QLabel, text);
}

QLabel* hint(const QString& text)
{
    return plain(new HintLabel, text);
}

QLabel* heading(const QString& text, double scale)
{
    QLabel* heading = label(text);
    QFont font = heading->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    heading->setFont(font);
    return heading;
}

QLineEdit* searchField(const QString& name, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

void setOptionalText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void tell(QWidget* parent, const QString& title, const QString& text, bool isProblem)
{
    auto* box = new QMessageBox(isProblem ? QMessageBox::Warning : QMessageBox::Information, title, text,
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void copyWhenReady(QObject* context, const std::function<QString()>& text)
{
    inBackground(context, text, [](const QString& ready) { QGuiApplication::clipboard()->setText(ready); });
}

void rememberLayout(QWidget* window, const QSize& size)
{
    window->resize(size.boundedTo(window->screen()->availableSize() - QSize(20, 40)));
    new LayoutKeeper(window);
}

} // namespace tfw::look
