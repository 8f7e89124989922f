#include "core/text/article.h"

#include "core/text/words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

Span captured(const QRegularExpressionMatch &match, QStringView name)
{
    return {static_cast<int>(match.capturedStart(name)), static_cast<int>(match.capturedEnd(name))};
}

bool runsOn(QStringView line, QStringView gap, QStringView rest)
{
    constexpr int NarrowestWrap = 55;
    static const QRegularExpression oneBreak(uR"(\A\h*\R\h*\z)"_s);
    const bool goesOnInLowerCase = rest.size() > 1 && rest[0].isLower() && !rest[1].isUpper();
    return line.size() >= NarrowestWrap && goesOnInLowerCase && oneBreak.match(gap).hasMatch();
}

} // namespace

HeadlineSplit splitHeadline(const QString &text)
{
    static const QRegularExpression frontMatter(
        uR"(\A\s*---\h*\R(?=\w+:)(?<fields>(?:\V*\R){1,60}?)---\h*(?:\R|\z)\s*)"_s);
    static const QRegularExpression titleField(uR"(^title:\h*(["']?)(?<title>\V+?)\1\h*\r?$)"_s,
                                               QRegularExpression::MultilineOption);

    // A full line and a part, with no full stop, above a body that is hard-wrapped too.
    static const QRegularExpression wrappedHeadline(
        uR"(\G(?<lines>\V{55,80}+\R(?!By |[=-]{3})\V{0,78}[^\s.])\h*\R\h*\R\s*(?=\V{55,80}+\R\S))"_s);

    const int size = static_cast<int>(text.size());
    int start = 0;
    if (const auto matter = frontMatter.match(text); matter.hasMatch()) {
        start = static_cast<int>(matter.capturedEnd());
        const auto title = titleField.match(text, matter.capturedStart(u"fields"));
        if (title.hasMatch() && title.capturedEnd() < start)
            return {captured(title, u"title"), {start, size}};
    }

    if (const auto wrapped = wrappedHeadline.match(text, start); wrapped.hasMatch())
        return {captured(wrapped, u"lines"), {static_cast<int>(wrapped.capturedEnd()), size}};

    const auto [line, rest] = splitAtFirstLine(text, start);
    if (countWords(line.in(text)) > MaxHeadlineWords
        || runsOn(line.in(text), Span{line.end, rest.start}.in(text), rest.in(text)))
        return {{start, start}, {start, size}};
    return {line, rest};
}

HeadlineSplit splitAtFirstLine(const QString &text, int start)
{
    static const QRegularExpression firstLine(
        uR"(\G[\s\x{FEFF}]*+(?:#{1,6}\h+)?(?<line>\V*?\S)?(?:\h++#++)?\h*+(?=\v|\z)(?:\R\h*[=-]{3,}\h*(?=\R|\z))?\s*)"_s,
        QRegularExpression::UseUnicodePropertiesOption);

    const int size = static_cast<int>(text.size());
    const auto match = firstLine.match(text, start);
    if (!match.hasCaptured(u"line"))
        return {{start, start}, {start, size}};
    return {captured(match, u"line"), {static_cast<int>(match.capturedEnd()), size}};
}

Article articleFromText(const QString &id, const QString &text)
{
    static const QRegularExpression lineBreak(uR"(\h*\R)"_s);
    const auto [headline, body] = splitHeadline(text);
    return {id, headline.in(text).toString().replace(lineBreak, u" "_s), body.in(text).toString()};
}

bool isTooLong(const QString &text)
{
    return text.size() > MaxArticleCharacters || countWords(text) > MaxArticleWords;
}

QString tooLongReason()
{
    return u"This is too long: Copydesk takes articles of up to 50,000 words and a million characters."_s;
}

} // namespace copydesk
