#include "ui/rate/article_view.h"

#include "core/text/clean_text.h"
#include "core/text/paragraphs.h"
#include "core/text/sentences.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>

namespace copydesk {

void turnPage(QAbstractScrollArea &text, int direction)
{
    QScrollBar *bar = text.verticalScrollBar();
    bar->setValue(bar->value() + (direction * bar->pageStep() * 4 / 5));
}

ArticleView::ArticleView(QWidget *parent)
    : QTextEdit(parent)
{
    setLook(this, Look::Body);
    setAccessibleName(tr("Article"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::NoFocus); // Digits must go on reaching the scales.
}

void ArticleView::setArticle(const Article &article)
{
    clear();
    m_sentences.clear();
    m_selected = {};
    QTextCursor cursor(document());
    QTextBlockFormat spacing;
    spacing.setBottomMargin(fontMetrics().height() * 0.6);
    spacing.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
    QTextCharFormat headline;
    headline.setFontWeight(QFont::DemiBold);
    headline.setProperty(QTextFormat::FontSizeAdjustment, 2);

    cursor.beginEditBlock();
    cursor.setBlockFormat(spacing);
    cursor.insertText(article.title.isEmpty() ? tr("(No headline)") : article.title.simplified(), headline);
    std::vector<int> ends = findParagraphStarts(article.body);
    ends.push_back(static_cast<int>(article.body.size()));
    for (int start = 0; const int end : ends) {
        cursor.insertBlock(spacing, {});
        cursor.insertText(article.body.sliced(start, end - start).simplified());
        start = end;
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void ArticleView::setNotes(const std::vector<Note> &notes)
{
    QList<ExtraSelection> tints;
    const QString text = toPlainText();
    for (const Note &note : notes) {
        const auto start = static_cast<int>(text.indexOf(note.quote));
        if (note.quote.isEmpty() || start < 0)
            continue;
        ExtraSelection &tint = tints.emplace_back(ExtraSelection{QTextCursor(document()), {}});
        tint.cursor.setPosition(start);
        tint.cursor.setPosition(start + static_cast<int>(note.quote.size()), QTextCursor::KeepAnchor);
        tint.format.setBackground(withAlpha(colours().caution, 0.2F));
    }
    setExtraSelections(tints);
}

void ArticleView::scrollFrom(QWidget *list)
{
    new QShortcut(Qt::Key_Space, list, this, [this] { turnPage(*this, 1); }, Qt::WidgetShortcut);
    new QShortcut(Qt::SHIFT | Qt::Key_Space, list, this, [this] { turnPage(*this, -1); }, Qt::WidgetShortcut);
}

void ArticleView::stepSentence(int direction)
{
    const std::vector<Span> &all = sentences();
    const auto current =
        std::ranges::upper_bound(all, textCursor().selectionStart(), {}, &Span::end) - all.begin();
    if (!all.empty())
        select(all[std::clamp<qsizetype>(current + (textCursor().hasSelection() ? direction : 0), 0,
                                         std::ssize(all) - 1)]);
}

QString ArticleView::takeSelection()
{
    const Span span{textCursor().selectionStart(), textCursor().selectionEnd()};
    select({span.end, span.end});
    return span.in(toPlainText()).trimmed().toString();
}

void ArticleView::mouseReleaseEvent(QMouseEvent *event)
{
    QTextEdit::mouseReleaseEvent(event);
    if (textCursor().hasSelection())
        return;
    const int position = textCursor().position();
    const auto clicked = std::ranges::lower_bound(sentences(), position, {}, &Span::end);
    // A second click on a sentence lets go of it.
    select(clicked == sentences().end() || *clicked == m_selected ? Span{position, position} : *clicked);
}

const std::vector<Span> &ArticleView::sentences()
{
    if (!m_sentences.empty())
        return m_sentences;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const CleanText clean = cleanText(block.text());
        for (const Span sentence : findSentences(clean.text)) {
            const auto [start, end] = clean.inSource(sentence);
            m_sentences.push_back({block.position() + start, block.position() + end});
        }
    }
    return m_sentences;
}

void ArticleView::select(Span span)
{
    QTextCursor cursor(document());
    cursor.setPosition(span.start);
    cursor.setPosition(span.end, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    m_selected = span;
}

} // namespace copydesk
