#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findInformalWording(const Evidence &evidence)
{
    static const QRegularExpression exclamation(uR"((?<![\w'-])\p{Ll}[\w'-]*[?!]*!)"_s);
    Remarks remarks;
    const Prose &body = evidence.body;
    for (int index = 0; index < std::ssize(body.words); ++index) {
        const Word &word = body.words[index];
        if (word.is(WordList::Informal) && isOwnWording(body, word.span) && !isPartOfName(body, index))
            remarks.push_back(
                {word.span, u"%1 is informal. Use a plainer word."_s.arg(excerpt(body, word.span))});
    }
    for (const Span span : ownPhrases(body, exclamation)) {
        const QString word = span.in(body.clean.text).toString().remove(u'!').remove(u'?');
        if (!classesOf(word).has(WordList::Informal))
            remarks.push_back({span, u"An exclamation mark reads as chat. Let the fact carry the force."_s});
    }
    return remarks;
}

} // namespace copydesk
