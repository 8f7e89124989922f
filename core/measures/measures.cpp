#include "core/measures/measures.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {

const QString &MeasureInfo::anchorFor(double score) const
{
    return anchors.at(std::lround(std::clamp(score, LowestRating, HighestRating) - LowestRating));
}

std::span<const MeasureInfo> measures()
{
    using enum Measure;
    using enum AspectGroup;
    using enum MeasureRole;
    using enum Reads;
    // clang-format off
    static const std::array<MeasureInfo, MeasureCount> table{{
        {Fluency, u"fluency"_s, u"Fluency"_s, Readability, Merit, Body,
         u"Do sentences and paragraphs follow from one another?"_s,
         {u"disjointed or garbled"_s, u"often hard to follow"_s, u"readable, with jumps or list-like stretches"_s,
          u"flows well"_s, u"every step connects"_s}},
        {Conciseness, u"conciseness"_s, u"Conciseness"_s, Readability, Merit, Body,
         u"Does it stay on its theme without repeating itself?"_s,
         {u"padded, repetitive or wandering"_s, u"noticeably padded"_s, u"some filler or side tracks"_s,
          u"tight"_s, u"nothing could be cut"_s}},
        {Descriptiveness, u"descriptiveness"_s, u"Descriptiveness"_s, Informativeness, Merit, Both,
         u"Does the headline say what the body delivers?"_s,
         {u"withholds, misleads or is unrelated"_s, u"tells little of the story"_s, u"related, but vague or overstated"_s,
          u"accurate"_s, u"exact and specific"_s}},
        {Novelty, u"novelty"_s, u"Novelty"_s, Informativeness, Merit, Whole,
         u"Does an average reader learn something new and valuable?"_s,
         {u"rehash or common knowledge"_s, u"little that is new"_s, u"routine update"_s,
          u"new and worth knowing"_s, u"original reporting, a revelation or a fresh insight"_s}},
        {Completeness, u"completeness"_s, u"Completeness"_s, Informativeness, Merit, Body,
         u"Is the reader's need for information met?"_s,
         {u"fragment, basic facts missing"_s, u"bare facts only"_s, u"main facts, little context"_s,
          u"facts and some background"_s, u"facts, background, consequences and other views"_s}},
        {Referencing, u"referencing"_s, u"Referencing"_s, Informativeness, Merit, Body,
         u"Does it cite people, documents and other reports?"_s,
         {u"no sources"_s, u"barely sourced"_s, u"one or two sources, or vague ones"_s,
          u"some named sources"_s, u"several named, varied sources"_s}},
        {Formality, u"formality"_s, u"Formality"_s, Style, Merit, Body,
         u"Does it keep to a formal register and to the rules of grammar?"_s,
         {u"slang, chat or many errors"_s, u"chatty or loosely edited"_s, u"conversational but edited"_s,
          u"formal"_s, u"strictly formal and correct"_s}},
        {Richness, u"richness"_s, u"Richness"_s, Style, Merit, Body,
         u"Is the language varied and interesting?"_s,
         {u"flat, formulaic"_s, u"plain"_s, u"ordinary news prose"_s,
          u"lively and varied"_s, u"vivid, varied, crafted"_s}},
        {Attractiveness, u"attractiveness"_s, u"Attractiveness"_s, Style, Merit, Headline,
         u"Does the headline make one want to read on?"_s,
         {u"dull label"_s, u"little pull"_s, u"mild interest"_s,
          u"inviting"_s, u"hard to pass by"_s}},
        {Technicality, u"technicality"_s, u"Technicality"_s, Topic, Context, Whole,
         u"How much prior knowledge or effort does it take?"_s,
         {u"needs no prior knowledge"_s, u"light reading"_s, u"some familiarity with the field"_s,
          u"needs real background"_s, u"for specialists"_s}},
        {Popularity, u"popularity"_s, u"Popularity"_s, Topic, Context, Whole,
         u"How large is the audience for the topic?"_s,
         {u"a town or a tiny niche"_s, u"a small audience"_s, u"a country's news followers, or a large fan base"_s,
          u"a broad audience"_s, u"nearly everyone"_s}},
        {Subjectivity, u"subjectivity"_s, u"Subjectivity"_s, Sentiment, Tone, Whole,
         u"How much is opinion, preference or speculation?"_s,
         {u"facts and attributed statements only"_s, u"mostly factual"_s, u"reporting mixed with comment"_s,
          u"mostly comment"_s, u"nearly all opinion"_s}},
        {Sentimentality, u"sentimentality"_s, u"Sentimentality"_s, Sentiment, Tone, Whole,
         u"How much of it is emotionally charged, either way?"_s,
         {u"neutral throughout"_s, u"a few charged words"_s, u"several charged passages"_s,
          u"often charged"_s, u"charged throughout"_s}},
        {Polarity, u"polarity"_s, u"Polarity"_s, Sentiment, Tone, Whole,
         u"Which way does the sentiment lean?"_s,
         {u"very negative"_s, u"negative"_s, u"neutral or balanced"_s,
          u"positive"_s, u"very positive"_s}},
        {Quality, u"quality"_s, u"Editorial quality"_s, Overall, Merit, Whole,
         u"Taken as a whole, how good is it?"_s,
         {u"unpublishable"_s, u"needs more work"_s, u"ordinary, publishable"_s,
          u"good"_s, u"outstanding of its kind"_s}},
    }};
    // clang-format on
    return table;
}

std::span<const MeasureInfo> aspects()
{
    return measures().first(AspectCount);
}

const MeasureInfo &infoOf(Measure measure)
{
    return measures()[static_cast<std::size_t>(measure)];
}

std::optional<Measure> measureWithKey(const QString &key)
{
    const auto found = std::ranges::find(measures(), key, &MeasureInfo::key);
    return found == measures().end() ? std::nullopt : std::optional(found->id);
}

QString nameOf(AspectGroup group)
{
    static const std::array names{u"Readability"_s, u"Informativeness"_s, u"Style"_s,
                                  u"Topic"_s,       u"Sentiment"_s,       u"Overall"_s};
    return names.at(static_cast<std::size_t>(group));
}

} // namespace copydesk
