#include "core/web/plain_text.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/web/main_text.h"
#include "core/web/web_page.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool holdsPattern(const QString &text, const QRegularExpression &pattern)
{
    return pattern.match(text).hasMatch();
}

/// Editors' own brackets, such as "[sic]" and "[the mayor]", stay.
QString withoutShortcodes(QString text)
{
    static const QRegularExpression enclosing(
        uR"(\[(caption|wp_caption|embed|video|audio|pullquote)\b[^\[\]]*+\](?s:.{0,3000}?)\[/\1\])"_s);
    static const QRegularExpression single(
        uR"(\[(?:/[a-z][\w-]*+|gallery|[a-z]++_\w++|[a-z][\w-]*+ [\w-]++=[^\[\]]{0,2000}+)\])"_s);
    return text.remove(enclosing).remove(single);
}

QString textOfFragment(QString html)
{
    // WordPress keeps a post without <p>, and makes paragraphs of its lines when it shows it.
    static const QRegularExpression blankLine(uR"(\R\h*+\R)"_s);
    static const QRegularExpression blockTag(uR"(<(?:p|br|div)\b)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    if (holdsPattern(html, blankLine))
        html.replace(blankLine, u"<br>"_s);
    else if (!holdsPattern(html, blockTag))
        html.replace(u'\n', u"<br>"_s);

    const Outline fragment = outlineOf(viewOf(html.toUtf8()));
    const std::vector<bool> isFurniture = furnitureIn(fragment);
    QStringList paragraphs;
    for (std::size_t index = 0; index < fragment.blocks.size(); ++index) {
        if (!isFurniture[index])
            paragraphs += fragment.blocks[index].text;
    }
    return paragraphs.join(u"\n\n");
}

} // namespace

QString plainTextOf(const QString &cell)
{
    // A tag that is only spoken of, as in "the <b> tag", has no end tag.
    static const QRegularExpression markup(
        uR"(</[a-z][a-z\d]*>|<(?:br|p) ?/?>|<(?:img|p|div) [\w-]+=|<!-- wp:)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wholePage(uR"(\A\s*<(?:!doctype html|html)\b)"_s,
                                              QRegularExpression::CaseInsensitiveOption);

    QString text = cell.contains(u'[') ? withoutShortcodes(cell) : cell;
    if (text.contains(u"&lt;/p&gt;") && !text.contains(u'<')) // Escaped once too often.
        text = withEntitiesDecoded(text);
    if (!text.contains(u'<') || !holdsPattern(text, markup))
        return withEntitiesDecoded(text.size() == cell.size() ? text : text.trimmed());
    try {
        return holdsPattern(text, wholePage) ? readWebPage(text.toUtf8()).body : textOfFragment(text);
    } catch (const Error &) {
        // Markup too deep to parse is still one row among many, and its words can be had.
        static const QRegularExpression tag(uR"(<[^<>]*+>)"_s);
        return withEntitiesDecoded(text.replace(tag, u" "_s)).simplified();
    }
}

QStringList linesAsideIn(const QString &html)
{
    const Outline fragment = outlineOf(viewOf(html.toUtf8()));
    const std::vector<bool> isFurniture = furnitureIn(fragment);
    QStringList lines = fragment.pictureTexts; // Browsers put these in the plain text.
    QSet<QString> story;
    for (std::size_t index = 0; index < fragment.blocks.size(); ++index) {
        if (isFurniture[index])
            lines += fragment.blocks[index].text;
        else
            story += fragment.blocks[index].text;
    }
    // A pull quote repeats a line of the story, which must stay.
    lines.removeIf([&](const QString &line) { return line.isEmpty() || story.contains(line); });
    lines.removeDuplicates();
    return lines;
}

} // namespace copydesk
