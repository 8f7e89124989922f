#pragma once

#include <QString>
#include <QStringList>

#include <bitset>
#include <cstdint>

namespace copydesk {

/// The lists under resources/words.
enum class WordList : std::uint8_t {
    Function,
    Determiner,
    Title,        ///< Abbreviations that never end a sentence.
    Abbreviation, ///< Abbreviations that may.
    SentenceOpener,
    Speech,
    Evidence,
    Connective,
    Anaphor,
    FirstPerson,
    SecondPerson,
    Hedge,
    Intensifier,
    Judgement,
    Informal,
    Positive,
    Negative,
    Time,
    Promotion,
    Count,
};

class WordClasses
{
public:
    bool has(WordList list) const { return m_lists[static_cast<std::size_t>(list)]; }
    void add(WordList list) { m_lists.set(static_cast<std::size_t>(list)); }

private:
    std::bitset<static_cast<std::size_t>(WordList::Count)> m_lists;
};

WordClasses classesOf(const QString &lowerCaseWord);

/// The comma-separated entries of resources/words/NAME.txt, less its comments.
QStringList readWordList(const QString &name);

} // namespace copydesk
