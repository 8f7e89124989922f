#include "core/evaluation/baselines.h"

#include "core/parallel.h"
#include "core/statistics/statistics.h"
#include "core/text/words.h"
#include "models/regression/ridge.h"

#include <QHash>

#include <cmath>
#include <set>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using Story = Examples::Story;
using Stories = std::vector<const Story *>;

/// The stories' mean ratings of one measure. One that is missing takes the mean of the rest.
std::vector<double> ratingsOf(const Stories &stories, Measure measure)
{
    std::vector<double> ratings;
    for (const Story *story : stories)
        ratings.push_back(story->source->meanRatings()[measure]);
    std::vector<double> known = ratings;
    std::erase_if(known, [](double rating) { return std::isnan(rating); });
    std::ranges::replace_if(
        ratings, [](double rating) { return std::isnan(rating); }, known.empty() ? 3 : mean(known));
    return ratings;
}

template <typename Describe>
std::vector<Scores> applyFits(const std::vector<models::LinearFit> &fits, const Stories &stories,
                              Describe describe)
{
    std::vector<Scores> scores;
    for (const Story *story : stories) {
        const std::vector<double> row = describe(*story);
        std::ranges::transform(fits, scores.emplace_back().begin(), [&](const models::LinearFit &fit) {
            return std::clamp(fit.predict(row), LowestRating, HighestRating);
        });
    }
    return scores;
}

/// The paper's GLM, with its α and λ.
template <typename Describe>
std::vector<Scores> byGlm(const Stories &training, const Stories &test, Describe describe)
{
    models::Matrix x;
    for (const Story *story : training)
        x.append(describe(*story));
    std::vector<models::LinearFit> fits;
    for (const MeasureInfo &measure : measures())
        fits.push_back(models::ElasticNet().fit(x, ratingsOf(training, measure.id), 0.01));
    return applyFits(fits, test, describe);
}

std::vector<Scores> byMean(const Stories &training, const Stories &test)
{
    return byGlm(training, test, [](const Story &) { return std::vector{0.0}; });
}

std::vector<Scores> byLength(const Stories &training, const Stories &test)
{
    return byGlm(training, test, [](const Story &story) { return std::vector{std::log(story.words)}; });
}

std::vector<Scores> byReadability(const Stories &training, const Stories &test)
{
    return byGlm(training, test, [](const Story &story) {
        return std::vector(story.readability.begin(), story.readability.end());
    });
}

QHash<QString, int> wordCounts(const Story &story)
{
    const QString text = (story.source->article.title + u' ' + story.source->article.body).toLower();
    QHash<QString, int> counts;
    for (const Span word : findWords(text))
        ++counts[word.in(text).toString()];
    return counts;
}

/// Ridge regression on the tf-idf of the commonest words.
std::vector<Scores> byBagOfWords(const Stories &training, const Stories &test)
{
    constexpr std::size_t Vocabulary = 8'000;
    QHash<QString, int> storiesWith;
    for (const Story *story : training) {
        const QHash<QString, int> counts = wordCounts(*story);
        for (const auto &[word, count] : counts.asKeyValueRange())
            ++storiesWith[word];
    }
    std::vector<std::pair<int, QString>> commonest;
    for (const auto &[word, count] : storiesWith.asKeyValueRange())
        commonest.emplace_back(count, word);
    std::ranges::sort(commonest, std::greater());
    commonest.resize(std::min(Vocabulary, commonest.size()));

    const auto describe = [&](const Story &story) {
        const QHash<QString, int> counts = wordCounts(story);
        std::vector<double> row;
        double square = 1e-12;
        for (const auto &[frequency, word] : commonest) {
            const int count = counts.value(word);
            row.push_back(count == 0
                              ? 0
                              : (1 + std::log(count))
                                    * (1 + std::log(static_cast<double>(training.size()) / frequency)));
            square += row.back() * row.back();
        }
        for (double &value : row)
            value /= std::sqrt(square);
        return row;
    };

    models::Rows<float> x;
    for (const Story *story : training)
        x.append(describe(*story));
    models::Rows<float> y(training.size(), MeasureCount);
    for (const MeasureInfo &measure : measures()) {
        for (std::size_t row = 0; const double rating : ratingsOf(training, measure.id))
            y[row++][static_cast<std::size_t>(measure.id)] = static_cast<float>(rating);
    }
    return applyFits(models::fitRidge(x, y), test, describe);
}

} // namespace

std::vector<Baseline> runBaselines(const std::vector<const Examples::Story *> &stories)
{
    using Method = std::vector<Scores> (*)(const Stories &training, const Stories &test);
    const std::initializer_list<std::pair<QString, Method>> methods{{u"mean"_s, byMean},
                                                                    {u"length"_s, byLength},
                                                                    {u"readability"_s, byReadability},
                                                                    {u"bag_of_words"_s, byBagOfWords}};

    std::set<int> labels;
    for (const Story *story : stories)
        labels.insert(story->source->fold);
    const std::vector folds(labels.begin(), labels.end());

    std::vector<Baseline> baselines;
    for (const auto &method : methods) {
        Baseline &baseline =
            baselines.emplace_back(Baseline{method.first, std::vector<Scores>(stories.size())});
        forEachInParallel(folds.size(), [&](std::size_t task) {
            const auto isTested = [&](const Story *story) { return story->source->fold == folds[task]; };
            Stories test;
            Stories training;
            std::ranges::partition_copy(stories, std::back_inserter(test), std::back_inserter(training),
                                        isTested);
            const std::vector<Scores> scores = method.second(training, test);
            for (std::size_t index = 0, next = 0; index < stories.size(); ++index) {
                if (isTested(stories[index]))
                    baseline.scores[index] = scores[next++];
            }
        });
    }
    return baselines;
}

} // namespace copydesk
