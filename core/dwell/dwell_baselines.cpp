#include "core/dwell/dwell_baselines.h"

#include "core/digest.h"
#include "core/library/texts.h"
#include "core/statistics/statistics.h"
#include "models/regression/ridge.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr std::size_t DwellTermBuckets = 8192;

bool hasBodyRead(const DwellExample &example)
{
    return !example.input.parts[models::DwellInput::Length].empty();
}

double logLengthOf(const DwellExample &example)
{
    return std::log2(1 + example.words);
}

QStringList headlineGrams(const QString &headline)
{
    QStringList grams;
    for (const QString &word : headline.toLower().simplified().split(u' ', Qt::SkipEmptyParts)) {
        const QString padded = u' ' + word + u' ';
        for (qsizetype size = 2; size <= 5; ++size) {
            for (qsizetype start = 0; start + size <= padded.size(); ++start)
                grams += padded.mid(start, size);
        }
    }
    return grams;
}

std::vector<std::pair<std::size_t, float>> hashedCounts(const QStringList &terms, qint64 seed)
{
    std::map<std::size_t, float> counts;
    for (const QString &term : terms)
        counts[static_cast<std::size_t>(digestOf(term, seed)) % DwellTermBuckets] += 1;
    return {counts.begin(), counts.end()};
}

/// The examples that are guessed, through a function of one.
template <typename Guess>
std::vector<double> guessesOf(DwellExamples examples, std::size_t learned, Guess guess)
{
    std::vector<double> guesses(examples.size() - learned);
    std::ranges::transform(examples.subspan(learned), guesses.begin(), guess);
    return guesses;
}

template <typename NumberOf>
std::vector<double> numbersOfLearned(DwellExamples examples, std::size_t learned, NumberOf numberOf)
{
    std::vector<double> numbers = guessesOf(examples.first(learned), 0, numberOf);
    std::erase_if(numbers, [](double number) { return std::isnan(number); });
    return numbers;
}

} // namespace

std::vector<double> guessByMean(DwellExamples examples, std::size_t learned)
{
    return guessesOf(examples, learned,
                     [level = mean(numbersOfLearned(examples, learned, &DwellExample::q))](
                         const DwellExample &) { return level; });
}

std::vector<double> guessByLength(DwellExamples examples, std::size_t learned)
{
    models::Matrix lengths;
    std::vector<double> qs;
    for (const DwellExample &example : examples.first(learned)) {
        if (hasBodyRead(example)) {
            lengths.append(std::array{logLengthOf(example)});
            qs.push_back(example.q);
        }
    }
    if (qs.size() < 3)
        return guessByMean(examples, learned);
    const models::LinearFit line = models::ElasticNet().fit(lengths, qs, 0);
    return guessesOf(examples, learned,
                     [&, level = guessByMean(examples, learned).front()](const DwellExample &example) {
                         return hasBodyRead(example) ? line.predict(std::array{logLengthOf(example)}) : level;
                     });
}

std::vector<double> guessByGeneralEstimate(DwellExamples examples, std::size_t learned)
{
    const double shift =
        quantile(numbersOfLearned(examples, learned,
                                  [](const DwellExample &example) { return example.q - example.generalQ; }),
                 0.5);
    return guessesOf(examples, learned,
                     [&](const DwellExample &example) { return example.generalQ + shift; });
}

DwellRidge::DwellRidge(Database &database, DwellExamples examples)
{
    static const QRegularExpression gap(uR"(\W+)"_s);
    m_terms.reserve(examples.size());
    for (const DwellExample &example : examples) {
        const QString body =
            hasBodyRead(example) ? loadText(database, example.text).body.toLower() : QString();
        m_terms.push_back({hashedCounts(headlineGrams(example.title), 1),
                           hashedCounts(body.split(gap, Qt::SkipEmptyParts), 2)});
    }
}

std::vector<double> DwellRidge::guess(DwellExamples examples, std::size_t learned) const
{
    std::vector<double> stories(DwellTermBuckets, 1);
    for (const auto &parts : std::span(m_terms).first(learned)) {
        for (const Terms &terms : parts) {
            for (const auto &[bucket, count] : terms)
                ++stories[bucket];
        }
    }
    const double usualLength = mean(numbersOfLearned(examples, learned, [](const DwellExample &example) {
        return hasBodyRead(example) ? logLengthOf(example) : NAN;
    }));

    const auto rowOf = [&](std::size_t index) {
        std::vector<double> row(DwellTermBuckets + 1);
        for (const Terms &terms : m_terms[index]) {
            const auto weightOf = [&](const auto &term) {
                return (1 + std::log(term.second))
                       * (1 + std::log(static_cast<double>(2 * learned) / stories[term.first]));
            };
            double squares = 0;
            for (const auto &term : terms)
                squares += weightOf(term) * weightOf(term);
            for (const auto &term : terms)
                row[term.first] += weightOf(term) / std::sqrt(squares);
        }
        row.back() = hasBodyRead(examples[index]) && !std::isnan(usualLength)
                         ? logLengthOf(examples[index]) - usualLength
                         : 0;
        return row;
    };

    models::Rows<float> x;
    models::Rows<float> y;
    for (std::size_t index = 0; index < learned; ++index) {
        x.append(rowOf(index));
        y.append(std::array{static_cast<float>(examples[index].q)});
    }
    const models::LinearFit ridge = models::fitRidge(x, y).front();
    return guessesOf(examples, learned, [&](const DwellExample &example) {
        return ridge.predict(rowOf(&example - examples.data()));
    });
}

} // namespace copydesk
