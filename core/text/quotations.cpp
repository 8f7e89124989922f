#include "core/text/quotations.h"

#include <algorithm>

namespace copydesk {
namespace {

/// How far an opening mark reaches when nothing closes it, so that typing one does not quote the rest.
constexpr int LongestQuotation = 900;

QChar characterAt(QStringView text, qsizetype position)
{
    return 0 <= position && position < text.size() ? text[position] : u' ';
}

bool opens(QStringView text, qsizetype position)
{
    constexpr int DeepestNesting = 3;
    for (int depth = 1;
         depth < DeepestNesting && QStringView(u"\"'").contains(characterAt(text, position - 1)); ++depth)
        --position;
    return QStringView(u" ([/").contains(characterAt(text, position - 1))
           && characterAt(text, position + 1) != u' ';
}

bool closes(QStringView text, qsizetype position)
{
    return characterAt(text, position - 1) != u' ' && !characterAt(text, position + 1).isLetterOrNumber();
}

bool followsSentenceEnd(QStringView text, qsizetype position)
{
    return position < 2 || QStringView(u".?!:").contains(text[position - 2]);
}

/// As in '90s, 'em and rock 'n' roll.
bool startsElision(QStringView after)
{
    const bool isYear = after.size() >= 3 && after[0].isDigit() && after[1].isDigit() && !after[2].isDigit();
    return isYear || after.startsWith(u"em ") || after.startsWith(u"n' ") || after.startsWith(u"til ");
}

/// The mark that closes the single quote at `opening`, or -1.
qsizetype closingSingleQuote(QStringView text, qsizetype opening)
{
    const QStringView reach = text.first(std::min(text.size(), opening + LongestQuotation));
    qsizetype perhapsPossessive = -1;
    for (auto at = reach.indexOf(u'\'', opening + 1); at >= 0; at = reach.indexOf(u'\'', at + 1)) {
        if (opens(text, at) && !startsElision(text.sliced(at + 1)))
            break;
        if (!closes(text, at))
            continue;
        if (text[at - 1] != u's' || characterAt(text, at + 1) != u' ')
            return at;
        if (perhapsPossessive < 0)
            perhapsPossessive = at;
    }
    return perhapsPossessive;
}

} // namespace

void doubleTheSingleQuotes(QString &text)
{
    for (auto at = text.indexOf(u'\''); at >= 0; at = text.indexOf(u'\'', at + 1)) {
        if (opens(text, at)) {
            if (startsElision(QStringView(text).sliced(at + 1)))
                continue;
            if (const auto closing = closingSingleQuote(text, at); closing >= 0)
                text[closing] = u'"';
            text[at] = u'"';
        } else if (closes(text, at) && QStringView(u",.?!\"").contains(text[at - 1])) {
            text[at] = u'"';
        }
    }
}

std::vector<Span> findQuotations(QStringView text)
{
    std::vector<Span> quotations;
    int start = 0;
    int depth = 0;
    const auto leaveOpen = [&](int next) {
        quotations.push_back({start, std::min(next, start + LongestQuotation)});
        depth = 0;
    };

    for (int at = 0; at < text.size(); ++at) {
        if (text[at] != u'"')
            continue;
        if (opens(text, at)) {
            // A quotation of several paragraphs opens in each and closes only in the last.
            if (depth > 0 && (followsSentenceEnd(text, at) || at - start > LongestQuotation))
                leaveOpen(at);
            if (depth++ == 0)
                start = at;
        } else if (depth > 0) {
            --depth;
            if (depth == 0)
                quotations.push_back({start, at + 1});
        }
    }
    if (depth > 0)
        leaveOpen(static_cast<int>(text.size()));
    return quotations;
}

} // namespace copydesk
