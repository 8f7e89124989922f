#include "core/dwell/dwell_baselines.h"

#include "core/digest.h"
#include "core/library/texts.h"
#include "core/parallel.h"
#include "core/statistics/statistics.h"
#include "models/regression/elastic_net.h"
#include "models/regression/sparse_ridge.h"

#include <QRegularExpression>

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
    std::array<float, DwellTermBuckets> counts{};
    for (const QString &term : terms)
        ++counts.at(static_cast<std::size_t>(digestOf(term, seed)) % DwellTermBuckets);
    std::vector<std::pair<std::size_t, float>> found;
    for (std::size_t bucket = 0; bucket < DwellTermBuckets; ++bucket) {
        if (counts.at(bucket) > 0)
            found.emplace_back(bucket, counts.at(bucket));
    }
    return found;
}

double squaredLengthOf(std::span<const models::SparseEntry> entries)
{
    double squares = 0;
    for (const models::SparseEntry &entry : entries)
        squares += entry.value * entry.value;
    return squares;
}

void divideEntries(std::span<models::SparseEntry> entries, double divisor)
{
    for (models::SparseEntry &entry : entries)
        entry.value /= static_cast<float>(divisor);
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
    QStringList bodies;
    for (const DwellExample &example : examples)
        bodies += hasBodyRead(example) ? loadText(database, example.text).body.toLower() : QString();
    m_terms.resize(examples.size());
    forEachInParallel(examples.size(), [&](std::size_t index) {
        m_terms[index] = {
            hashedCounts(headlineGrams(examples[index].title), 1),
            hashedCounts(bodies.at(static_cast<qsizetype>(index)).split(gap, Qt::SkipEmptyParts), 2)};
    });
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
    std::vector<double> rarities(DwellTermBuckets);
    std::ranges::transform(stories, rarities.begin(), [&](double count) {
        return 1 + std::log(static_cast<double>(2 * learned) / count);
    });

    std::vector<models::SparseRow> rows(examples.size());
    double squares = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        models::SparseRow &row = rows[index];
        for (const Terms &terms : m_terms[index]) {
            for (const auto &[bucket, count] : terms)
                row.push_back({static_cast<std::uint32_t>(bucket),
                               static_cast<float>((1 + std::log(count)) * rarities[bucket])});
            const auto part = std::span(row).last(terms.size());
            divideEntries(part, std::sqrt(squaredLengthOf(part)));
        }
        if (hasBodyRead(examples[index]) && !std::isnan(usualLength))
            row.push_back({DwellTermBuckets, static_cast<float>(logLengthOf(examples[index]) - usualLength)});
        squares += index < learned ? squaredLengthOf(row) : 0;
    }
    // The ridge's choice of penalties is for rows of about unit length.
    for (models::SparseRow &row : rows)
        divideEntries(row, std::sqrt(std::max(squares, 1.0) / static_cast<double>(learned)));

    models::Rows<float> qs;
    for (const DwellExample &example : examples.first(learned))
        qs.append(std::array{static_cast<float>(example.q)});
    const models::SparseRidge ridge({rows.data(), learned}, DwellTermBuckets + 1, qs);
    return guessesOf(examples, learned, [&](const DwellExample &example) {
        return ridge.predict(rows[&example - examples.data()]).front();
    });
}

} // namespace copydesk
