#include "widgets/CodeView.h"

#include "core/base/Background.h"
#include "widgets/Look.h"
#include "widgets/syntax/Spans.h"

#include <QTextBlock>

namespace tfw {

CodeView::CodeView(QString language, QWidget* parent)
    : QPlainTextEdit(parent)
    , m_language(std::move(language))
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setFont(look::fixedFont());
}

void CodeView::setCode(const QString& code)
{
    if (code == toPlainText())
        return;
    setPlainText(code);
    rehighlight();
}

void CodeView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty())
        rehighlight();
    QPlainTextEdit::changeEvent(event);
}

void CodeView::rehighlight()
{
    const auto work = [text = toPlainText(), language = m_language, dark = look::isDark(palette())] {
        return highlight(text, language, dark);
    };
    inBackground(this, work, [this, request = ++m_request](const std::vector<Span>& spans) {
        if (request != m_request)
            return;
        QHash<int, QList<QTextLayout::FormatRange>> byLine;
        for (const Span& span : spans) {
            QTextCharFormat format;
            format.setForeground(QColor(span.colour));
            format.setFontWeight(span.isBold ? QFont::Bold : QFont::Normal);
            byLine[span.line].append({span.column, span.length, format});
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            block.layout()->setFormats(byLine.value(block.blockNumber()));
        document()->markContentsDirty(0, document()->characterCount());
        emit highlighted();
    });
}

} // namespace tfw
