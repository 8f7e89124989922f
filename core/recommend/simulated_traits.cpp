#include "core/recommend/simulated_traits.h"

#include "core/digest.h"
#include "core/statistics/statistics.h"
#include "core/text/word_lists.h"
#include "core/text/words.h"

#include <QStringList>

#include <algorithm>
#include <map>
#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using HashedWords = std::array<float, 4096>;

QStringList lowerCaseWordsOf(const QString &text)
{
    QStringList words;
    for (const Span span : findWords(text))
        words += text.sliced(span.start, span.end - span.start).toLower().replace(u'’', u'\'');
    return words;
}

float likenessOf(const HashedWords &one, const HashedWords &other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.F);
}

void makeUnitLength(HashedWords &vector)
{
    const float length = std::max(std::sqrt(likenessOf(vector, vector)), 1e-9F);
    std::ranges::transform(vector, vector.begin(), [&](float value) { return value / length; });
}

/// Tf-idf of the headline and the opening.
std::vector<HashedWords> hashedWordsOf(std::span<const Article> articles)
{
    constexpr int Opening = 2500; // Characters.
    constexpr float FewestArticles = 5;
    std::vector<std::map<quint64, float>> counts;
    std::map<quint64, float> articlesWith;
    for (const Article &article : articles) {
        auto &own = counts.emplace_back();
        for (const QString &word :
             lowerCaseWordsOf((article.title + u' ').repeated(3) + article.body.left(Opening))) {
            if (const auto digest = static_cast<quint64>(digestOf(word));
                !classesOf(word).has(WordList::Function) && ++own[digest] == 1)
                ++articlesWith[digest];
        }
    }
    std::vector<HashedWords> vectors(articles.size());
    for (std::size_t index = 0; index < articles.size(); ++index) {
        for (const auto &[digest, count] : counts[index]) {
            const float weight =
                std::log1p(count) * std::log(static_cast<float>(articles.size()) / articlesWith[digest]);
            if (articlesWith[digest] >= FewestArticles)
                vectors[index][digest / 2 % vectors[index].size()] += digest % 2 == 0 ? weight : -weight;
        }
        makeUnitLength(vectors[index]);
    }
    return vectors;
}

/// By spherical k-means.
std::vector<int> clusteredSubjectsOf(std::span<const Article> articles, std::mt19937_64 &random)
{
    constexpr int Rounds = 15;
    const std::vector<HashedWords> vectors = hashedWordsOf(articles);
    std::vector<HashedWords> centres;
    std::ranges::sample(vectors, std::back_inserter(centres), SimulatedTraits::Subjects, random);
    std::vector<int> subjects(vectors.size());
    for (int round = 0; round < Rounds; ++round) {
        std::vector<HashedWords> sums(centres.size());
        for (std::size_t index = 0; index < vectors.size(); ++index) {
            const auto nearest = std::ranges::max_element(
                centres, {}, [&](const HashedWords &centre) { return likenessOf(centre, vectors[index]); });
            subjects[index] = static_cast<int>(nearest - centres.begin());
            HashedWords &sum = sums[subjects[index]];
            std::ranges::transform(sum, vectors[index], sum.begin(), std::plus());
        }
        std::ranges::for_each(sums, makeUnitLength);
        centres = sums;
    }
    return subjects;
}

/// How many of clickbait's usual devices the headline uses.
double teasesIn(const QString &headline)
{
    static const QStringList pointers =
        u"this these here here's what what's why how secret reason"_s.split(u' ');
    const QStringList words = lowerCaseWordsOf(headline);
    const auto usesWordOf = [&](WordList list) {
        return std::ranges::any_of(words, [&](const QString &word) { return classesOf(word).has(list); });
    };
    const std::array devices{!words.isEmpty() && words.front().front().isDigit(),
                             headline.contains(u'?') || headline.contains(u'!'),
                             std::ranges::find_first_of(words, pointers) != words.end(),
                             usesWordOf(WordList::SecondPerson),
                             usesWordOf(WordList::Intensifier) || usesWordOf(WordList::Judgement)};
    return static_cast<double>(std::ranges::count(devices, true));
}

std::vector<double> standardScoresOf(std::span<const Article> articles, double (*measure)(const Article &))
{
    std::vector<double> values(articles.size());
    std::ranges::transform(articles, values.begin(), measure);
    const double centre = mean(values);
    const double spread = std::max(rootMeanSquaredError(values, std::vector(values.size(), centre)), 1e-9);
    std::ranges::transform(values, values.begin(), [&](double value) { return (value - centre) / spread; });
    return values;
}

} // namespace

std::vector<SimulatedTraits> simulatedTraitsOf(std::span<const Article> articles, std::mt19937_64 &random)
{
    const std::vector<int> subjects = clusteredSubjectsOf(articles, random);
    const auto teases =
        standardScoresOf(articles, [](const Article &article) { return teasesIn(article.title); });
    const auto lengths = standardScoresOf(
        articles, [](const Article &article) { return std::log1p(countWords(article.body)); });
    std::normal_distribution normal;
    std::vector<SimulatedTraits> traits;
    traits.reserve(articles.size());
    // Text explains a third of the quality's variance. The paper could predict about a quarter.
    for (std::size_t index = 0; index < articles.size(); ++index)
        traits.push_back({subjects[index], teases[index], normal(random),
                          0.4 * (lengths[index] - teases[index]) + 0.82 * normal(random)});
    return traits;
}

} // namespace copydesk
