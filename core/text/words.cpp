#include "core/text/words.h"

namespace copydesk {
namespace {

bool isWordCharacter(QChar character)
{
    constexpr char16_t FirstMark = 0x300; // isMark() is not inline, and most text never needs it.
    return character.isLetterOrNumber() || (character.unicode() >= FirstMark && character.isMark());
}

bool joins(QChar before, QChar mark, QChar after)
{
    if (!isWordCharacter(after))
        return false;
    switch (mark.unicode()) {
    case u'\'':
    case u'’':
    case u'-':
    case u'&':
        return true;
    case u'.': // But not "ended.Then", where a space went missing.
        return !(before.isLower() && after.isUpper());
    case u',':
    case u':':
        return before.isDigit() && after.isDigit();
    default:
        return false;
    }
}

template <typename Visit>
void forEachWord(QStringView text, Visit visit)
{
    const int size = static_cast<int>(text.size());
    for (int at = 0; at < size; ++at) {
        if (!text[at].isLetterOrNumber())
            continue;
        const int start = at;
        while (
            at < size
            && (isWordCharacter(text[at]) || (at + 1 < size && joins(text[at - 1], text[at], text[at + 1]))))
            ++at;
        visit(Span{start, at});
    }
}

} // namespace

std::vector<Span> findWords(QStringView text)
{
    std::vector<Span> words;
    forEachWord(text, [&](Span word) { words.push_back(word); });
    return words;
}

int countWords(QStringView text)
{
    int count = 0;
    forEachWord(text, [&](Span) { ++count; });
    return count;
}

} // namespace copydesk
