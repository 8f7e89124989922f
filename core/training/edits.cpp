#include "core/training/edits.h"

#include "core/text/words.h"
#include "core/training/harmless_edits.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using Random = std::mt19937;

/// From `low` to `high`, both included.
std::ptrdiff_t between(std::ptrdiff_t low, std::ptrdiff_t high, Random &random)
{
    return std::uniform_int_distribution<std::ptrdiff_t>(low, high)(random);
}

bool oneIn(int times, Random &random)
{
    return between(1, times, random) == 1;
}

/// Sometimes spares the lead, so that a misplaced lead is not the only sign that gets learned.
template <typename List>
bool shuffle(List &items, Random &random)
{
    const List before = items;
    if (items.size() >= 4)
        std::shuffle(items.begin() + (oneIn(3, random) ? 1 : 0), items.end(), random);
    return items != before;
}

bool shuffleSentences(Manuscript &manuscript, const Manuscript & /*other*/, Random &random)
{
    manuscript.paragraphs = {manuscript.sentences()};
    return shuffle(manuscript.paragraphs.front(), random);
}

bool shuffleParagraphs(Manuscript &manuscript, const Manuscript & /*other*/, Random &random)
{
    return shuffle(manuscript.paragraphs, random);
}

/// Adds a run of the source's paragraphs at the end, in one place, or here and there.
bool addParagraphs(Manuscript &manuscript, std::vector<Manuscript::Paragraph> source, Random &random)
{
    constexpr int FewestWords = 25;
    const auto own = std::ssize(manuscript.paragraphs);
    const auto count =
        std::min(std::ssize(source),
                 between(2, std::max<std::ptrdiff_t>(3, oneIn(4, random) ? own : own / 3), random));
    const auto first =
        source.begin() + (oneIn(3, random) ? 0 : between(0, std::ssize(source) - count, random));
    const bool scattered = oneIn(3, random);
    auto place = oneIn(2, random) ? own : between(1, own, random);
    int words = 0;
    for (const Manuscript::Paragraph &paragraph : std::span(first, count)) {
        manuscript.paragraphs.insert(manuscript.paragraphs.begin() + place, paragraph);
        place = scattered ? between(1, std::ssize(manuscript.paragraphs), random) : place + 1;
        words += countWords(paragraph.join(u' '));
    }
    return words >= FewestWords;
}

bool repeatParagraphs(Manuscript &manuscript, const Manuscript & /*other*/, Random &random)
{
    return addParagraphs(manuscript, manuscript.paragraphs, random);
}

bool spliceOtherStory(Manuscript &manuscript, const Manuscript &other, Random &random)
{
    return addParagraphs(manuscript, other.paragraphs, random);
}

bool insertShortAside(Manuscript &manuscript, const Manuscript &other, Random &random)
{
    const auto count = std::min<std::ptrdiff_t>(2, std::ssize(other.paragraphs));
    const auto first = other.paragraphs.begin() + between(0, std::ssize(other.paragraphs) - count, random);
    const auto place = between(1, std::max<std::ptrdiff_t>(1, std::ssize(manuscript.paragraphs) - 1), random);
    manuscript.paragraphs.insert(manuscript.paragraphs.begin() + place, first, first + count);
    return true;
}

bool appendOtherStory(Manuscript &manuscript, const Manuscript &other, Random &random)
{
    const auto count = between((std::ssize(other.paragraphs) + 1) / 2, std::ssize(other.paragraphs), random);
    manuscript.paragraphs.insert(manuscript.paragraphs.end(), other.paragraphs.begin(),
                                 other.paragraphs.begin() + count);
    return true;
}

bool takeOtherHeadline(Manuscript &manuscript, const Manuscript &other, Random & /*random*/)
{
    return std::exchange(manuscript.headline, other.headline) != other.headline;
}

bool cutLastTwoThirds(Manuscript &manuscript, const Manuscript & /*other*/, Random & /*random*/)
{
    const QStringList sentences = manuscript.sentences();
    manuscript.paragraphs = {sentences.first((sentences.size() + 1) / 3)};
    return sentences.size() >= 5;
}

/// Either drops the sentences that quote or attribute, or keeps their claims and drops whose they are.
bool removeSources(Manuscript &manuscript, const Manuscript & /*other*/, Random &random)
{
    static const QString verb = u"(?:said|says|told|tells|wrote|added|explained|stated|reported)"_s;
    static const QRegularExpression sourcing(uR"("|\b(?:%1|[Aa]ccording to)\b)"_s.arg(verb));
    static const QRegularExpression attribution(
        uR"(,"? (?:[^,"]{0,60}\b%1\b|according to )[^"]*(?=\.$)|^According to [^,]+, |^[^,"]{0,60} %1(?: that|[,:])? |")"_s
            .arg(verb));

    const bool keepsClaims = oneIn(3, random);
    int changed = 0;
    for (Manuscript::Paragraph &paragraph : manuscript.paragraphs) {
        for (QString &sentence : paragraph) {
            if (!sentence.contains(sourcing))
                continue;
            ++changed;
            sentence = keepsClaims ? sentence.remove(attribution) : QString();
            sentence = sentence.left(1).toUpper() + sentence.mid(1);
        }
    }
    return changed >= 2;
}

} // namespace

Manuscript Manuscript::of(const Reading &reading)
{
    Manuscript manuscript{reading.headline.clean.text, {}};
    for (int paragraph = -1; const Sentence &passage : reading.body.passages) {
        if (std::exchange(paragraph, passage.paragraph) != passage.paragraph)
            manuscript.paragraphs.emplace_back();
        manuscript.paragraphs.back() += reading.body.textOf(passage).toString();
    }
    return manuscript;
}

Article Manuscript::article() const
{
    QStringList texts;
    for (const Paragraph &paragraph : paragraphs)
        texts += paragraph.join(u' ');
    return {{}, headline, texts.join(u"\n\n")};
}

QStringList Manuscript::sentences() const
{
    QStringList all;
    for (const Paragraph &paragraph : paragraphs)
        all += paragraph;
    return all;
}

const std::vector<Edit> &edits()
{
    using enum Measure;
    using enum models::Damage;
    // Padding must not buy quality by the back door, so it may raise nothing that the GLM rewards.
    const auto padding = [](double fluency) -> std::vector<std::pair<Measure, double>> {
        return {{Conciseness, -0.6}, {Fluency, fluency}, {Completeness, -0.4}, {Novelty, -0.15},
                {Referencing, 0},    {Richness, -0.15},  {Formality, 0},       {Descriptiveness, -0.1}};
    };
    static const std::vector<Edit> table{
        {u"shuffled sentences"_s, Fluency, {{Fluency, -0.55}}, Reordered, shuffleSentences},
        {u"shuffled paragraphs"_s, Fluency, {{Fluency, -0.45}}, Reordered, shuffleParagraphs},
        {u"repeated paragraphs"_s, Conciseness, padding(-0.2), None, repeatParagraphs},
        {u"another story's paragraphs"_s, Conciseness, padding(-0.4), Spliced, spliceOtherStory},
        {u"two such paragraphs inside"_s, Conciseness, padding(-0.4), Spliced, insertShortAside},
        {u"another story appended"_s, Conciseness, padding(-0.4), Spliced, appendOtherStory},
        {u"another story's headline"_s, Descriptiveness, {{Descriptiveness, -1}}, None, takeOtherHeadline},
        {u"last two thirds cut"_s, Completeness, {{Completeness, -0.5}}, CutShort, cutLastTwoThirds},
        {u"sources removed"_s, Referencing, {{Referencing, -0.35}}, None, removeSources},
        {u"outlet names swapped"_s, Quality, {}, None, swapOutlets},
        {u"party names swapped"_s, Quality, {}, None, swapParties},
        {u"people's names swapped"_s, Quality, {}, None, swapPeople},
        {u"one typo"_s, Quality, {}, None, addTypo},
    };
    return table;
}

} // namespace copydesk
