#include "core/scoring/intelligibility.h"

#include "core/features/features.h"

#include <QSet>

#include <cstdio> // CLD2's header uses FILE without it.

#include <cld2/public/compact_lang_det.h>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The start of a text shows what it is.
constexpr std::size_t WordsSampled = 2'000;

/// The language of most of the text, if it is clearly not English.
QString otherLanguageOf(const Prose &prose)
{
    const QByteArray bytes = prose.clean.text.left(10 * WordsSampled).toUtf8();
    std::array<CLD2::Language, 3> languages{};
    std::array<int, 3> percents{};
    int textBytes = 0;
    int validBytes = 0;
    bool isReliable = false;
    CLD2::ExtDetectLanguageSummaryCheckUTF8(bytes.constData(), static_cast<int>(bytes.size()),
                                            /*is_plain_text=*/true, nullptr, 0, languages.data(),
                                            percents.data(), std::array<double, 3>().data(), nullptr,
                                            &textBytes, &isReliable, &validBytes);
    if (!isReliable || languages[0] == CLD2::ENGLISH || languages[0] == CLD2::UNKNOWN_LANGUAGE)
        return {};
    const QString name = QString::fromLatin1(CLD2::LanguageName(languages[0]));
    return name.left(1) + name.mid(1).toLower();
}

/// The share of words that English has, allowing for an ending or two.
double familiarShare(std::span<const Word> words, const WordPieces &vocabulary)
{
    constexpr std::size_t Enough = 150;
    words = words.first(std::min(words.size(), Enough));
    const auto isFamiliar = [&](const Word &word) {
        const bool isLatin = word.lowerCase.front().script() <= QChar::Script_Latin;
        return word.is(WordList::Function)
               || (isLatin && std::ssize(vocabulary.encode(word.lowerCase)) <= 1 + word.letters / 8);
    };
    return shareOf(std::ranges::count_if(words, isFamiliar), words.size());
}

/// Real words in no order: "the of", "a and", "its was".
bool isScrambled(const Prose &prose, std::span<const Word> words)
{
    static const QSet<QString> cannotFollow{u"the"_s,  u"a"_s,   u"an"_s,  u"of"_s,  u"to"_s,   u"in"_s,
                                            u"and"_s,  u"is"_s,  u"was"_s, u"for"_s, u"on"_s,   u"that"_s,
                                            u"with"_s, u"it"_s,  u"he"_s,  u"she"_s, u"at"_s,   u"by"_s,
                                            u"has"_s,  u"are"_s, u"but"_s, u"as"_s,  u"from"_s, u"they"_s};
    int determiners = 0;
    int stranded = 0;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        if (!words[at].is(WordList::Determiner) || (words[at].capitalised && words[at].letters == 1))
            continue;
        ++determiners;
        stranded +=
            prose.clean.text[words[at].span.end] == u' ' && cannotFollow.contains(words[at + 1].lowerCase)
                ? 1
                : 0;
    }
    return stranded >= 3 && shareOf(stranded, determiners) > 0.14;
}

bool isProse(const Prose &prose, std::span<const Word> words)
{
    constexpr std::size_t FewestToJudge = 20;
    if (words.size() < FewestToJudge)
        return true;
    QSet<std::size_t> distinct;
    for (const Word &word : words)
        distinct.insert(word.stem);
    const double grammar =
        shareOf(std::ranges::count_if(words, [](const Word &word) { return word.is(WordList::Function); }),
                words.size());
    return grammar > 0.07 && distinct.size() > 8 && !isScrambled(prose, words);
}

} // namespace

QString whyUnintelligible(const Prose &prose, const WordPieces &vocabulary, TextPart part)
{
    const QString name = part == TextPart::Body ? u"body"_s : u"headline"_s;
    const auto words = std::span(prose.words).first(std::min(prose.words.size(), WordsSampled));
    const double familiar = familiarShare(words, vocabulary);
    // Language detection is easily misled by a few names, so it cannot overrule a plainly English vocabulary.
    const bool isShort = words.size() < 20;
    if (const QString language = otherLanguageOf(prose); !language.isEmpty() && (!isShort || familiar < 0.5))
        return u"The %1 looks like %2. Copydesk scores English only."_s.arg(name, language);
    if (familiar < (isShort ? 0.3 : 0.45) || (part == TextPart::Body && !isProse(prose, words)))
        return u"The %1 does not read as English prose, so a score would mean nothing."_s.arg(name);
    return {};
}

} // namespace copydesk
