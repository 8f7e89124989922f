#include "core/text/words.h"

#include <array>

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

bool isPartOfWord(QStringView text, int at, bool followsPart)
{
    if (!followsPart)
        return text[at].isLetterOrNumber();
    return isWordCharacter(text[at]) || (at + 1 < text.size() && joins(text[at - 1], text[at], text[at + 1]));
}

/// Calls `visit(at, isPart, followsPart)` for each character, and for the end of the text.
template <typename Visit>
void scanWords(QStringView text, Visit visit)
{
    // Letters and spaces are nearly all of a text, and a branch between the two would be mispredicted at
    // every word.
    enum Kind : std::uint8_t { Space, Letter, Other };
    static constexpr auto Kinds = [] {
        std::array<Kind, 128> kinds{};
        kinds.fill(Other);
        kinds[' '] = Space;
        for (char letter = 'a'; letter <= 'z'; ++letter)
            kinds.at(letter) = kinds.at(letter - 'a' + 'A') = Letter;
        return kinds;
    }();
    const int size = static_cast<int>(text.size());
    bool followsPart = false;
    for (int at = 0; at < size; ++at) {
        const Kind kind = text[at].unicode() < Kinds.size() ? Kinds.at(text[at].unicode()) : Other;
        const bool isPart = kind == Other ? isPartOfWord(text, at, followsPart) : kind == Letter;
        visit(at, isPart, std::exchange(followsPart, isPart));
    }
    visit(size, false, followsPart);
}

} // namespace

std::vector<Span> findWords(QStringView text)
{
    std::vector<Span> words;
    scanWords(text, [&](int at, bool isPart, bool followsPart) {
        if (isPart && !followsPart)
            words.push_back({at, at});
        else if (followsPart && !isPart)
            words.back().end = at;
    });
    return words;
}

int countWords(QStringView text)
{
    int edges = 0;
    scanWords(text,
              [&](int /*at*/, bool isPart, bool followsPart) { edges += isPart != followsPart ? 1 : 0; });
    return edges / 2;
}

} // namespace copydesk
