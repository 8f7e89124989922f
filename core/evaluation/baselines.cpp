#include "core/evaluation/baselines.h"

#include "core/parallel.h"
#include "core/statistics/statistics.h"
#include "core/text/words.h"
#include "models/regression/elastic_net.h"
#include "models/regression/sparse_ridge.h"

#include <QHash>

#include <atomic>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// A story with its words counted, which is done once for all the folds.
struct CountedStory : BaselineStory {
    models::SparseRow counts; ///< A column for each word of all the stories.
};
using Stories = std::vector<const CountedStory *>;

std::vector<CountedStory> withWordCounts(std::span<const BaselineStory> stories)
{
    QHash<QString, std::uint32_t> columns;
    std::vector<CountedStory> counted;
    counted.reserve(stories.size());
    for (const BaselineStory &story : stories) {
        const QString text = (story.article->title + u' ' + story.article->body).toLower();
        std::map<std::uint32_t, float> counts;
        for (const Span word : findWords(text)) {
            std::uint32_t &column = columns[word.in(text).toString()];
            if (column == 0)
                column = static_cast<std::uint32_t>(columns.size());
            ++counts[column];
        }
        CountedStory &added = counted.emplace_back(CountedStory{story, {}});
        for (const auto &[column, count] : counts)
            added.counts.push_back({column, count});
    }
    return counted;
}

/// The stories' mean ratings of one measure. One that is missing takes the mean of the rest.
std::vector<double> ratingsOf(const Stories &stories, Measure measure)
{
    std::vector<double> ratings;
    ratings.reserve(stories.size());
    for (const CountedStory *story : stories)
        ratings.push_back(story->ratings[measure]);
    const std::vector<double> known = knownOf(ratings);
    std::ranges::replace_if(
        ratings, [](double rating) { return std::isnan(rating); }, known.empty() ? 3 : mean(known));
    return ratings;
}

double onTheScale(double score)
{
    return std::clamp(score, LowestRating, HighestRating);
}

/// The paper's GLM, with its α and λ.
template <typename Describe>
std::vector<Scores> byGlm(const Stories &training, const Stories &test, Describe describe)
{
    models::Matrix x;
    for (const CountedStory *story : training)
        x.append(describe(*story));
    std::vector<Scores> scores(test.size());
    for (const MeasureInfo &measure : measures()) {
        const models::LinearFit fit = models::ElasticNet().fit(x, ratingsOf(training, measure.id), 0.01);
        for (std::size_t index = 0; index < test.size(); ++index)
            scores[index][measure.id] = onTheScale(fit.predict(describe(*test[index])));
    }
    return scores;
}

std::vector<Scores> byMean(const Stories &training, const Stories &test)
{
    return byGlm(training, test, [](const BaselineStory &) { return std::array{0.0}; });
}

std::vector<Scores> byLength(const Stories &training, const Stories &test)
{
    return byGlm(training, test,
                 [](const BaselineStory &story) { return std::array{std::log(std::max(story.words, 1))}; });
}

std::vector<Scores> byReadability(const Stories &training, const Stories &test)
{
    return byGlm(training, test, [](const BaselineStory &story) { return story.readability; });
}

/// Weighs the words that are commonest in some stories by how rare they are there.
class TfIdf
{
public:
    static constexpr std::size_t Vocabulary = 8'000;

    explicit TfIdf(const Stories &training)
    {
        std::vector<int> storiesWith;
        for (const CountedStory *story : training) {
            for (const auto &[word, count] : story->counts) {
                storiesWith.resize(std::max<std::size_t>(storiesWith.size(), word + 1));
                ++storiesWith[word];
            }
        }
        std::vector<std::size_t> commonest(storiesWith.size());
        std::iota(commonest.begin(), commonest.end(), 0);
        std::ranges::stable_sort(commonest, std::greater(),
                                 [&](std::size_t word) { return storiesWith[word]; });
        m_terms.resize(storiesWith.size());
        for (std::uint32_t column = 0; column < std::min(Vocabulary, commonest.size()); ++column) {
            if (const double frequency = storiesWith[commonest[column]]; frequency > 0)
                m_terms[commonest[column]] = {
                    column,
                    static_cast<float>(1 + std::log(static_cast<double>(training.size()) / frequency))};
        }
    }

    models::SparseRow of(const CountedStory &story) const
    {
        models::SparseRow row;
        float square = 0;
        for (const auto &[word, count] : story.counts) {
            if (word < m_terms.size() && m_terms[word].value > 0) {
                row.push_back({m_terms[word].column, (1 + std::log(count)) * m_terms[word].value});
                square += row.back().value * row.back().value;
            }
        }
        for (models::SparseEntry &entry : row)
            entry.value /= std::sqrt(square);
        return row;
    }

private:
    std::vector<models::SparseEntry>
        m_terms; ///< Each word's column and weight, which is 0 if it is left out.
};

std::vector<Scores> byBagOfWords(const Stories &training, const Stories &test)
{
    const TfIdf tfIdf(training);
    std::vector<models::SparseRow> x;
    x.reserve(training.size());
    for (const CountedStory *story : training)
        x.push_back(tfIdf.of(*story));
    models::Rows<float> y(training.size(), MeasureCount);
    for (const MeasureInfo &measure : measures()) {
        for (std::size_t row = 0; const double rating : ratingsOf(training, measure.id))
            y[row++][static_cast<std::size_t>(measure.id)] = static_cast<float>(rating);
    }
    const models::SparseRidge ridge(x, TfIdf::Vocabulary, y);
    std::vector<Scores> scores(test.size());
    for (std::size_t index = 0; index < test.size(); ++index)
        std::ranges::transform(ridge.predict(tfIdf.of(*test[index])), scores[index].begin(), onTheScale);
    return scores;
}

} // namespace

std::vector<Baseline> runBaselines(std::span<const BaselineStory> stories, const Progress &progress)
{
    const std::vector<Scores> blank(stories.size());
    std::vector<Baseline> baselines{
        {u"mean"_s, blank}, {u"length"_s, blank}, {u"readability"_s, blank}, {u"bag_of_words"_s, blank}};
    constexpr std::array Methods{byMean, byLength, byReadability, byBagOfWords};

    const std::vector<CountedStory> counted = withWordCounts(stories);
    std::set<int> labels;
    for (const BaselineStory &story : stories)
        labels.insert(story.fold);
    const std::vector folds(labels.begin(), labels.end());

    std::atomic<qint64> begun = 0;
    forEachInParallel(folds.size(), [&](std::size_t task) {
        if (progress)
            progress(u"Fitting the baselines"_s, begun++, std::ssize(folds));
        Stories test;
        Stories training;
        for (const CountedStory &story : counted)
            (story.fold == folds[task] ? test : training).push_back(&story);
        for (std::size_t method = 0; method < Methods.size(); ++method) {
            const std::vector<Scores> scores = Methods.at(method)(training, test);
            for (std::size_t index = 0; index < test.size(); ++index)
                baselines[method].scores[test[index] - counted.data()] = scores[index];
        }
    });
    return baselines;
}

Scores rmseOf(std::span<const Scores> scores, std::span<const BaselineStory> stories)
{
    Scores rmse{};
    std::vector<double> predicted(stories.size());
    std::vector<double> observed(stories.size());
    for (const MeasureInfo &measure : measures()) {
        for (std::size_t index = 0; index < stories.size(); ++index) {
            predicted[index] = scores[index][measure.id];
            observed[index] = stories[index].ratings[measure.id];
        }
        const auto [known, rated] = completePairs(predicted, observed);
        rmse[measure.id] = rootMeanSquaredError(known, rated);
    }
    return rmse;
}

} // namespace copydesk
