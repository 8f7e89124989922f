#include "core/training/train_on_library.h"

#include "core/digest.h"
#include "core/library/database.h"
#include "core/library/texts.h"
#include "core/ratings/training_split.h"
#include "core/scoring/prediction.h"

namespace copydesk {
namespace {

/// Enough unrated texts to bring the rated ones up to what edits are well learned from.
std::vector<qint64> unratedTextsFor(Database &database, const std::vector<RatedText> &learned)
{
    constexpr std::size_t EnoughStories = 3000;
    std::vector<qint64> texts;
    for (Cursor row = database.query("SELECT text, id FROM articles WHERE NOT is_teaser AND key NOT IN "
                                     "(SELECT article FROM ratings) ORDER BY text_digest");
         learned.size() + texts.size() < EnoughStories && row.next();) {
        if (!isHeldOut(row.text(1)))
            texts.push_back(row.integer(0));
    }
    return texts;
}

} // namespace

CorpusArticle corpusArticleOf(const RatedText &text)
{
    CorpusArticle article{.article = {.id = text.id}};
    for (const RatedText::Rating &rating : text.ratings) {
        Scores &marks = article.ratings.emplace_back();
        std::ranges::transform(text.adjudicated, rating.marks, marks.begin(), [](double settled, double own) {
            return std::isnan(settled) ? own : settled;
        });
    }
    return article;
}

Corpus corpusOf(const std::vector<RatedText> &texts)
{
    Corpus corpus;
    for (const RatedText &text : texts) {
        corpus.articles.push_back(corpusArticleOf(text));
        for (const RatedText::Rating &rating : text.ratings)
            corpus.raters.insert(rating.rater);
    }
    return corpus;
}

Model trainOnLibrary(Database &database, LibraryScorer &reader, const std::vector<RatedText> &learned,
                     const Model &base, EncoderSetup setup, TrainingRun run)
{
    constexpr std::uint64_t Folds = 5;
    Corpus corpus = corpusOf(learned);
    std::vector<qint64> texts(learned.size());
    std::ranges::transform(learned, texts.begin(), &RatedText::text);
    for (std::size_t index = 0; const models::Summary &summary : reader.summariesOf(texts, run.progress))
        corpus.articles[index++].type = storyTypeOf(base.networks.aspects, summary);

    std::ranges::copy(unratedTextsFor(database, learned), std::back_inserter(texts));
    corpus.articles.resize(texts.size());
    for (std::size_t index = 0; CorpusArticle & article : corpus.articles) {
        article.article = loadText(database, texts[index++]);
        article.fold = static_cast<int>(static_cast<std::uint64_t>(digestOf(article.article.id)) % Folds);
    }

    setup.layers = base.encoderLayers;
    SentenceEncoder encoder(setup);
    const Examples examples = Examples::from(corpus, encoder, run.progress);
    run.flow = base.networks.flow;
    Model model = trainModel(corpus, examples, base.dwell, run).model;
    model.encoderLayers = base.encoderLayers;
    return model;
}

} // namespace copydesk
