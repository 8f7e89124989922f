#include "ui/check/clipboard.h"

#include <QMimeData>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Carries marks over to another rendering of the same words, whose spacing and extras may differ.
std::vector<TextMark> marksMovedTo(const QString &text, const MarkedText &rich)
{
    // The words before a mark tell it from the same words elsewhere.
    constexpr int Context = 24;
    const auto isInk = [](QChar character) { return character.isLetterOrNumber() || character.isPunct(); };
    const auto inkOf = [&](QStringView part) { return part.toString().removeIf(std::not_fn(isInk)); };
    const QString ink = inkOf(text);
    std::vector<int> positions;
    for (int position = 0; position < text.size(); ++position) {
        if (isInk(text[position]))
            positions.push_back(position);
    }

    std::vector<TextMark> marks;
    qsizetype from = 0;
    int previousEnd = 0;
    for (TextMark mark : rich.marks) {
        const QString words = inkOf(mark.span.in(rich.text));
        const QString before = inkOf(Span{previousEnd, mark.span.start}.in(rich.text)).right(Context);
        const qsizetype inContext = ink.indexOf(before + words, from);
        const qsizetype start = inContext >= 0 ? inContext + before.size() : ink.indexOf(words, from);
        if (words.isEmpty() || start < 0)
            continue;
        from = start + words.size();
        previousEnd = mark.span.end;
        mark.span = {positions[start], positions[from - 1] + 1};
        marks.push_back(mark);
    }
    return marks;
}

QString htmlOf(const MarkedText &content)
{
    const auto escaped = [&](int start, int end) {
        return Span{start, end}.in(content.text).toString().toHtmlEscaped();
    };
    QString html;
    int position = 0;
    for (const TextMark &mark : content.marks) {
        QString marked = escaped(mark.span.start, mark.span.end);
        if (mark.bold)
            marked = u"<b>%1</b>"_s.arg(marked);
        if (mark.italic)
            marked = u"<i>%1</i>"_s.arg(marked);
        if (!mark.link.isEmpty())
            marked = u"<a href=\"%1\">%2</a>"_s.arg(mark.link.toHtmlEscaped(), marked);
        html += escaped(position, mark.span.start) + marked;
        position = mark.span.end;
    }
    html += escaped(position, static_cast<int>(content.text.size()));
    const QString paragraphBreak = html.contains(u"\n\n") ? u"\n\n"_s : u"\n"_s;
    return u"<meta charset=\"utf-8\"><p>%1</p>"_s.arg(
        html.replace(paragraphBreak, u"</p><p>"_s).replace(u'\n', u"<br>"_s));
}

} // namespace

IncomingText IncomingText::fromPlain(const QString &text)
{
    return {{QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n'), {}},
            text.contains(u"\r\n") ? u"\r\n"_s : u"\n"_s};
}

IncomingText IncomingText::from(const QMimeData &data)
{
    IncomingText incoming = fromPlain(data.text());
    if (data.hasHtml() && incoming.content.text.size() <= MaxArticleCharacters) {
        incoming.html = data.html();
        QTextDocument document;
        document.setHtml(incoming.html);
        const MarkedText rich = markedTextOf(document);
        if (!data.hasText())
            incoming.content.text = QString(rich.text).remove(QChar::ObjectReplacementCharacter);
        incoming.content.marks = marksMovedTo(incoming.content.text, rich);
    }
    return incoming;
}

std::unique_ptr<QMimeData> mimeDataOf(const MarkedText &content, const QString &lineEnd)
{
    auto data = std::make_unique<QMimeData>();
    data->setText(QString(content.text).replace(u'\n', lineEnd));
    if (!content.marks.empty())
        data->setHtml(htmlOf(content));
    return data;
}

QString textOf(const QTextDocument &document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

MarkedText markedTextOf(const QTextDocument &document)
{
    MarkedText content{textOf(document), {}};
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            const QTextFragment fragment = run.fragment();
            const QTextCharFormat format = fragment.charFormat();
            const TextMark mark{{fragment.position(), fragment.position() + fragment.length()},
                                format.anchorHref(),
                                format.fontWeight() > QFont::Medium,
                                format.fontItalic()};
            if (mark.bold || mark.italic || !mark.link.isEmpty())
                content.marks.push_back(mark);
        }
    }
    return content;
}

QTextCharFormat formatOf(const TextMark &mark)
{
    QTextCharFormat format;
    if (mark.bold)
        format.setFontWeight(QFont::Bold);
    if (mark.italic)
        format.setFontItalic(true);
    if (!mark.link.isEmpty()) {
        format.setAnchor(true);
        format.setAnchorHref(mark.link);
        format.setFontUnderline(true);
    }
    return format;
}

QTextCursor cursorOver(Span span, QTextDocument &document)
{
    QTextCursor cursor(&document);
    cursor.setPosition(span.start);
    cursor.setPosition(span.end, QTextCursor::KeepAnchor);
    return cursor;
}

} // namespace copydesk
