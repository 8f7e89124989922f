#include "core/training/examples.h"

#include "core/text/readability.h"

#include <QHash>

#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using Sources = std::span<const CorpusArticle *const>;

std::vector<int> originsOf(const Prose &edited, const Prose &original)
{
    QHash<QStringView, int> indexOf;
    for (int index = static_cast<int>(original.passages.size()) - 1; index >= 0; --index)
        indexOf[original.textOf(original.passages[index]).left(30)] = index;
    std::vector<int> origins;
    origins.reserve(edited.passages.size());
    for (const Sentence &passage : edited.passages) {
        // Sentences can begin alike, so the one that should come next is tried first.
        const std::size_t next = origins.empty() ? 0 : origins.back() + 1;
        const bool follows = next < original.passages.size()
                             && original.textOf(original.passages[next]) == edited.textOf(passage);
        origins.push_back(follows ? static_cast<int>(next)
                                  : indexOf.value(edited.textOf(passage).left(30), -1));
    }
    return origins;
}

/// Each story's "other story" is its neighbour here, so `sources` must all be of one fold.
void addStories(std::vector<Examples::Story> &stories, Sources sources, SentenceEncoder &encoder,
                std::mt19937 &random)
{
    constexpr std::size_t StoriesPerHarmlessEdit =
        4; // Each needs new sentences encoded, and a sample will do.
    std::vector<Article> articles;
    for (const CorpusArticle *source : sources)
        articles.push_back(source->article);
    const std::vector<Reading> readings = readArticles(articles, encoder);

    const std::size_t first = stories.size();
    std::vector<const Reading *> originals;
    std::vector<Manuscript> manuscripts;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const Reading &reading = readings[index];
        if (!reading.input.body)
            continue;
        stories.push_back({sources[index], reading.input, reading.words,
                           readabilityOf(reading.body.words, reading.body.sentences.size()).all(),
                           GeneralDwell::Inputs::of(reading)});
        originals.push_back(&reading);
        manuscripts.push_back(Manuscript::of(reading));
    }

    articles.clear();
    std::vector<std::pair<std::size_t, const Edit *>> made;
    for (std::size_t index = 0; index < manuscripts.size(); ++index) {
        for (const Edit &edit : edits()) {
            Manuscript manuscript = manuscripts[index];
            if ((edit.isHarmless() && index % StoriesPerHarmlessEdit != 0)
                || !edit.apply(manuscript, manuscripts[(index + 1) % manuscripts.size()], random))
                continue;
            articles.push_back(manuscript.article());
            made.emplace_back(index, &edit);
        }
    }
    std::vector<Reading> edited = readArticles(articles, encoder);
    for (std::size_t at = 0; at < edited.size(); ++at) {
        const auto [index, edit] = made[at];
        const bool isComparable =
            edited[at].input.body
            && edited[at].input.headline.has_value() == originals[index]->input.headline.has_value();
        if (isComparable)
            stories[first + index].edited.push_back(
                {edit, std::move(edited[at].input), originsOf(edited[at].body, originals[index]->body)});
    }
}

std::vector<Examples::Headlines> headlinePairsOf(const Corpus &corpus, SentenceEncoder &encoder)
{
    std::vector<Article> articles;
    for (const HeadlinePair &pair : corpus.headlinePairs) {
        articles.push_back({{}, pair.winner, {}});
        articles.push_back({{}, pair.loser, {}});
    }
    const std::vector<Reading> readings = readArticles(articles, encoder);
    std::vector<Examples::Headlines> pairs;
    for (std::size_t index = 0; index < corpus.headlinePairs.size(); ++index) {
        Examples::Headlines pair{readings[2 * index].input, readings[2 * index + 1].input,
                                 corpus.headlinePairs[index].fold};
        if (pair.winner.headline && pair.loser.headline)
            pairs.push_back(std::move(pair));
    }
    return pairs;
}

} // namespace

Examples Examples::from(const Corpus &corpus, SentenceEncoder &encoder, const Progress &progress)
{
    // Few enough that the encoder still remembers their sentences when the edited versions come.
    constexpr std::size_t StoriesAtOnce = 48;
    std::map<int, std::vector<const CorpusArticle *>> byFold;
    for (const CorpusArticle &article : corpus.articles)
        byFold[article.fold].push_back(&article);

    Examples examples{.headlinePairs = headlinePairsOf(corpus, encoder)};
    qint64 done = 0;
    for (auto &[fold, sources] : byFold) {
        std::mt19937 random(fold);
        std::ranges::shuffle(sources, random);
        const std::size_t parts = (sources.size() + StoriesAtOnce - 1) / StoriesAtOnce;
        for (std::size_t part = 0; part < parts; ++part) {
            const std::size_t start = part * sources.size() / parts;
            const auto some = Sources(sources).subspan(start, (part + 1) * sources.size() / parts - start);
            addStories(examples.stories, some, encoder, random);
            progress(u"Reading articles"_s, done += std::ssize(some), std::ssize(corpus.articles));
        }
    }
    return examples;
}

} // namespace copydesk
