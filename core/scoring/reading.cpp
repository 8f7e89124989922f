#include "core/scoring/reading.h"

#include "core/features/features.h"
#include "core/parallel.h"
#include "core/scoring/intelligibility.h"
#include "core/scoring/sentence_encoder.h"
#include "core/text/asides.h"
#include "core/text/sentences.h"
#include "core/text/words.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString whyHeadlineIsUnusable(const Prose &headline, const WordPieces &vocabulary)
{
    if (headline.words.empty())
        return u"There is no headline, so descriptiveness and attractiveness are not scored."_s;
    if (headline.words.size() > 2 * static_cast<std::size_t>(MaxHeadlineWords))
        return u"The headline is as long as a paragraph, so it is not scored."_s;
    return whyUnintelligible(headline, vocabulary, TextPart::Headline);
}

models::BodyInput bodyInputOf(const Prose &body)
{
    models::BodyInput input{
        .cohesion = cohesionFeatures(body), .counts = substanceCounts(body), .features = bodyFeatures(body)};
    for (const Sentence &passage : body.passages) {
        input.surface.append(surfaceFeatures(body, passage));
        // A story is rated on its writer's words more than on those of the people it quotes.
        const auto words = body.wordsOf(passage);
        input.weights.push_back(static_cast<float>(
            1 - 0.7 * shareOf(std::ranges::count_if(words, &Word::inQuotation), words.size())));
    }
    return input;
}

/// All of a reading but its sentence vectors.
Reading takeApart(const Article &article, const WordPieces &vocabulary)
{
    if (isTooLong(article.body) || isTooLong(article.title)) {
        return {.words = countWords(article.body),
                .sentences = static_cast<int>(
                    findSentences(article.body.left(MaxArticleCharacters).simplified()).size()),
                .warnings = {tooLongReason()}};
    }

    const std::vector<Aside> asides = findAsides(article.body);
    Reading reading{analyseHeadline(article.title), analyse(withAsidesBlanked(article.body, asides))};
    if (!asides.empty())
        reading.warnings += asidesNotice(kindsOf(asides));
    reading.words = static_cast<int>(reading.body.words.size());
    reading.sentences = static_cast<int>(reading.body.sentences.size());
    const bool hasBody = reading.words >= FewestScoredWords;
    if (reading.words == 0 && reading.headline.words.empty()) {
        reading.warnings += u"There is no text to score."_s;
        return reading;
    }
    constexpr qsizetype ShortestJudged = 40; // Characters.
    // Even a short body can show that the piece is not English, as Chinese does with few "words".
    if (const QString reason =
            reading.words > 0 ? whyUnintelligible(reading.body, vocabulary, TextPart::Body) : QString();
        !reason.isEmpty() && (hasBody || reading.body.clean.text.size() > ShortestJudged)) {
        reading.warnings += reason;
        return reading;
    }

    if (hasBody)
        reading.input.body = bodyInputOf(reading.body);
    else
        reading.warnings += u"The body needs at least %1 words to be scored."_s.arg(FewestScoredWords);

    if (const QString reason = whyHeadlineIsUnusable(reading.headline, vocabulary); reason.isEmpty())
        reading.input.headline = {nullptr, headlineFeatures(reading.headline),
                                  deliveryFeatures(reading.headline, reading.body)};
    else if (hasBody || !reading.headline.words.empty())
        reading.warnings += reason;
    return reading;
}

} // namespace

std::vector<Reading> readArticles(std::span<const Article> articles, SentenceEncoder &encoder)
{
    std::vector<Reading> readings(articles.size());
    forEachInParallel(articles.size(), [&](std::size_t index) {
        readings[index] = takeApart(articles[index], encoder.wordPieces());
    });

    QStringList sentences;
    std::vector<models::SentenceVectorPtr *> places;
    for (Reading &reading : readings) {
        if (auto &headline = reading.input.headline) {
            sentences += reading.headline.clean.text;
            places.push_back(&headline->vector);
        }
        if (auto &body = reading.input.body) {
            body->vectors.resize(reading.body.passages.size());
            for (std::size_t index = 0; index < body->vectors.size(); ++index) {
                sentences += reading.body.textOf(reading.body.passages[index]).toString();
                places.push_back(&body->vectors[index]);
            }
        }
    }
    const auto vectors = encoder.encode(sentences);
    for (std::size_t index = 0; index < places.size(); ++index)
        *places[index] = vectors[index];
    return readings;
}

models::ArticleInput trialInput(std::size_t width)
{
    const Prose headline = analyseHeadline(u"Bridge reopens"_s);
    const Prose body = analyse(u"The bridge reopened on Monday. It had been shut since May."_s);
    const auto vector =
        std::make_shared<const models::SentenceVector>(models::SentenceVector{std::vector<float>(width), 1});
    models::ArticleInput input{
        models::HeadlineInput{vector, headlineFeatures(headline), deliveryFeatures(headline, body)},
        bodyInputOf(body)};
    input.body->vectors.assign(body.passages.size(), vector);
    return input;
}

} // namespace copydesk
