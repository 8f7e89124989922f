#include "ui/check/copy_edit.h"

#include "ui/shell/file_kinds.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace copydesk {

CopyEdit::CopyEdit(QWidget *parent)
    : QTextEdit(parent)
{
    setTabChangesFocus(true);
}

QString CopyEdit::text() const
{
    return textOf(*document());
}

MarkedText CopyEdit::content() const
{
    return markedTextOf(*document());
}

void CopyEdit::setContent(const MarkedText &content)
{
    selectAll();
    insertAndRewind(content);
    document()->clearUndoRedoStacks();
}

void CopyEdit::insert(const MarkedText &content)
{
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    cursor.setBlockFormat(m_blockFormat);
    int position = 0;
    for (const TextMark &mark : content.marks) {
        cursor.insertText(content.text.mid(position, mark.span.start - position), {});
        cursor.insertText(content.text.mid(mark.span.start, mark.span.length()), formatOf(mark));
        position = mark.span.end;
    }
    cursor.insertText(content.text.mid(position), {});
    cursor.endEditBlock();
    setTextCursor(cursor);
}

void CopyEdit::insertAndRewind(const MarkedText &content)
{
    document()->setLayoutEnabled(false);
    insert(content);
    moveCursor(QTextCursor::Start);
    document()->setLayoutEnabled(true);
    verticalScrollBar()->setValue(0);
}

bool CopyEdit::wouldReplaceAll() const
{
    const QString whole = text();
    const QTextCursor cursor = textCursor();
    return QStringView(whole).first(cursor.selectionStart()).trimmed().isEmpty()
           && QStringView(whole).sliced(cursor.selectionEnd()).trimmed().isEmpty();
}

bool CopyEdit::event(QEvent *event)
{
    // With nothing of its own to undo, it leaves the keys to the page.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if ((key->matches(QKeySequence::Undo) && !document()->isUndoAvailable())
            || (key->matches(QKeySequence::Redo) && !document()->isRedoAvailable()))
            return false;
    }
    return QTextEdit::event(event);
}

bool CopyEdit::canInsertFromMimeData(const QMimeData *source) const
{
    return source->hasText() || source->hasHtml();
}

void CopyEdit::insertFromMimeData(const QMimeData *source)
{
    if (const QStringList paths = localFilesIn(*source); !paths.isEmpty())
        Q_EMIT filesArrived(paths);
    else if (canInsertFromMimeData(source))
        Q_EMIT textArrived(IncomingText::from(*source));
}

QMimeData *CopyEdit::createMimeDataFromSelection() const
{
    return mimeDataOf(content().part({textCursor().selectionStart(), textCursor().selectionEnd()}), u"\n"_s)
        .release();
}

void CopyEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_V)) {
        Q_EMIT textArrived(IncomingText::fromPlain(QGuiApplication::clipboard()->text()));
        return;
    }
    // Words typed after a link are not part of it.
    if (QTextCursor next = textCursor(); !next.hasSelection() && currentCharFormat().isAnchor()) {
        if (next.atBlockEnd()
            || (next.movePosition(QTextCursor::NextCharacter) && !next.charFormat().isAnchor()))
            setCurrentCharFormat({});
    }
    QTextEdit::keyPressEvent(event);
}

HeadlineEdit::HeadlineEdit(QWidget *parent)
    : CopyEdit(parent)
{
    constexpr int MostLines = 4;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) {
                setFixedHeight(std::min(qCeil(size.height()), (MostLines + 1) * fontMetrics().lineSpacing()));
            });
}

void HeadlineEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT returnPressed();
    else
        CopyEdit::keyPressEvent(event);
}

} // namespace copydesk
