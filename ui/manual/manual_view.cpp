#include "ui/manual/manual_view.h"

#include "ui/theme.h"

#include <QEvent>
#include <QTextBlock>
#include <QTextTable>

#include <ranges>

namespace copydesk {
namespace {

void styleTable(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colours().border);
    format.setCellPadding(5);
    format.setTopMargin(4);
    format.setBottomMargin(12);
    table.setFormat(format);
}

void styleBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() > 0 ? 20 : 0);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.mergeBlockCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(colours().window);
        format.setNonBreakableLines(false);
    } else if (cursor.currentTable() == nullptr) {
        format.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void styleRuns(const QTextBlock &block)
{
    const QList<QTextLayout::FormatRange> runs = block.textFormats();
    for (const QTextLayout::FormatRange &run : runs | std::views::reverse) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        QTextCharFormat link;
        link.setForeground(colours().accent);
        if (run.format.isImageFormat())
            cursor.removeSelectedText(); // The pictures are of the window, which this reader has open.
        else if (!run.format.anchorHref().isEmpty())
            cursor.mergeCharFormat(link);
    }
}

} // namespace

ManualView::ManualView(QWidget *parent)
    : QTextBrowser(parent)
{
    setObjectName("manualView");
    setAccessibleName(tr("Manual"));
    setOpenExternalLinks(true);
    document()->setDocumentMargin(22);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualView::restyle);
}

void ManualView::findNext(const QString &words)
{
    if (!words.isEmpty() && !find(words.simplified())) {
        moveCursor(QTextCursor::Start);
        find(words.simplified());
    }
}

void ManualView::doSetSource(const QUrl &address, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(address, QTextDocument::MarkdownResource);
    scrollToAnchor(address.fragment());
}

void ManualView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        restyle();
    QTextBrowser::changeEvent(event);
}

void ManualView::restyle()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table);
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleBlock(block);
        styleRuns(block);
    }
    edit.endEditBlock();
}

} // namespace copydesk
