#include "core/text/word_pieces.h"

#include "core/error.h"
#include "core/files.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool isIdeograph(char32_t code)
{
    constexpr std::array<std::pair<char32_t, char32_t>, 7> Blocks{{{0x4E00, 0x9FFF},
                                                                   {0x3400, 0x4DBF},
                                                                   {0x20000, 0x2A6DF},
                                                                   {0x2A700, 0x2B81F},
                                                                   {0x2B920, 0x2CEAF},
                                                                   {0xF900, 0xFAFF},
                                                                   {0x2F800, 0x2FA1F}}};
    return std::ranges::any_of(Blocks,
                               [&](auto block) { return block.first <= code && code <= block.second; });
}

bool standsAlone(char32_t code)
{
    if (code < 0x80)
        return !QChar::isLetterOrNumber(code);
    return QChar::isPunct(code) || isIdeograph(code);
}

bool isDropped(char32_t code)
{
    if (code == U'\t' || code == U'\n' || code == U'\r')
        return false;
    const auto category = QChar::category(code);
    return category == QChar::Mark_NonSpacing || category == QChar::Other_Control
           || category == QChar::Other_Format || category == QChar::Other_PrivateUse
           || category == QChar::Other_Surrogate || code == QChar::ReplacementCharacter;
}

} // namespace

WordPieces::WordPieces(const QString &vocabularyPath)
    : m_vocabulary(QString::fromUtf8(readFile(vocabularyPath)))
{
    for (const QStringView piece : QStringView(m_vocabulary).tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (piece.startsWith(u"##") && piece.size() > 2)
            m_continuations.insert(piece.sliced(2), m_size++);
        else
            m_wordStarts.insert(piece, m_size++);
    }
    const auto special = [&](QStringView name) {
        if (!m_wordStarts.contains(name))
            throw Error(u"%1 is not a BERT vocabulary: it has no %2."_s.arg(vocabularyPath, name));
        return m_wordStarts.value(name);
    };
    m_unknown = special(u"[UNK]");
    m_opening = special(u"[CLS]");
    m_closing = special(u"[SEP]");
}

std::vector<std::int32_t> WordPieces::encode(QStringView text) const
{
    std::vector<std::int32_t> ids;
    QString word;
    const auto endWord = [&] {
        appendWord(word, ids);
        word.resize(0);
    };
    for (const char32_t code : text.toString().normalized(QString::NormalizationForm_D).toUcs4()) {
        if (isDropped(code))
            continue;
        if (QChar::isSpace(code)) {
            endWord();
            continue;
        }
        const bool alone = standsAlone(code);
        if (alone)
            endWord();
        word += QStringView(QChar::fromUcs4(QChar::toLower(code)));
        if (alone)
            endWord();
    }
    endWord();
    return ids;
}

void WordPieces::appendWord(QStringView word, std::vector<std::int32_t> &ids) const
{
    constexpr int LongestWord = 100;
    const std::size_t before = ids.size();
    bool known = word.size() <= LongestWord;
    for (const auto *pieces = &m_wordStarts; known && !word.isEmpty(); pieces = &m_continuations) {
        QStringView piece = word;
        auto found = pieces->constFind(piece);
        while (found == pieces->cend() && piece.size() > 1) {
            piece.chop(1);
            found = pieces->constFind(piece);
        }
        known = found != pieces->cend();
        if (known)
            ids.push_back(*found);
        word = word.sliced(piece.size());
    }
    if (!known) {
        ids.resize(before);
        ids.push_back(m_unknown);
    }
}

} // namespace copydesk
