#include "core/dwell/dwell_trial.h"

#include "core/digest.h"
#include "core/dwell/dwell_baselines.h"
#include "core/dwell/fitted_dwell.h"
#include "core/statistics/statistics.h"

#include <future>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

double bitsPerVisit(const DwellHistogram &observed, const DwellHistogram &estimate)
{
    double bits = 0;
    for (int bin = 0; bin < DwellHistogram::Bins; ++bin)
        bits -= observed.shares.at(bin) * std::log2(std::max(estimate.shares.at(bin), 1e-9));
    return bits;
}

void testDistributions(DwellTrial &trial, const FittedDwell &fitted, DwellExamples learned,
                       DwellExamples tested)
{
    std::vector<DwellShapes::Knot> stories;
    for (const DwellExample &example : learned) {
        if (example.histogram)
            stories.push_back({example.q, *example.histogram});
    }
    const DwellHistogram pooled = DwellShapes::meanOf(stories);
    for (std::size_t index = 0; const double q : fitted.qOf(tested)) {
        if (const auto &histogram = tested[index++].histogram; histogram && !fitted.shapes.knots.empty()) {
            trial.fittedBits.push_back(bitsPerVisit(*histogram, fitted.shapes.at(q)));
            trial.pooledBits.push_back(bitsPerVisit(*histogram, pooled));
        }
    }
}

} // namespace

DwellTrial DwellTrial::of(Database &database, DwellExamples examples, const QSet<qint64> &generalHeadlines,
                          const Progress &progress, const CurvePoint &curve)
{
    constexpr int Folds = 4;
    const QString stage = u"Testing on later stories"_s;
    DwellTrial trial{.untested = examples.size() / 2,
                     .highestQ = std::max(1.0, std::ranges::max_element(examples, {}, &DwellExample::q)->q)};
    const std::size_t tested = examples.size() - trial.untested;
    const DwellRidge ridge(database, examples);

    for (int number = 0; number < Folds; ++number) {
        const std::size_t first = tested * number / Folds;
        const Fold fold = trial.folds.emplace_back(Fold{first, tested * (number + 1) / Folds - first});
        const std::size_t learned = trial.untested + first;
        const DwellExamples soFar = examples.first(learned + fold.count);
        const DwellExamples later = soFar.subspan(learned);

        progress(stage, qint64{2} * number, qint64{2} * Folds);
        auto byRidge = std::async(std::launch::async, [&] { return ridge.guess(soFar, learned); });
        const FittedDwell fitted = FittedDwell::of(soFar.first(learned));
        testDistributions(trial, fitted, soFar.first(learned), later);
        progress(stage, qint64{2} * number + 1, qint64{2} * Folds);
        std::array guessed{fitted.qOf(later), guessByMean(soFar, learned), guessByLength(soFar, learned),
                           byRidge.get(), guessByGeneralEstimate(soFar, learned)};

        for (std::size_t index = 0; index < later.size(); ++index) {
            trial.observed.push_back(later[index].q);
            if (generalHeadlines.contains(shortDigest(digestOf(later[index].title))))
                guessed[General][index] = NAN;
            for (std::size_t contender = 0; contender < ContenderCount; ++contender)
                trial.guesses.at(contender).push_back(guessed.at(contender)[index]);
        }
        for (const Contender contender : {Fitted, Ridge, Mean})
            curve(nameOf(contender), number + 1,
                  mean(std::span<const double>(trial.errorsOf(contender)).subspan(first)));
    }
    return trial;
}

QString DwellTrial::nameOf(Contender contender)
{
    constexpr std::array Names{"the fitted model"_L1, "the mean"_L1, "length alone"_L1, "ridge regression"_L1,
                               "the general estimate"_L1};
    return Names.at(contender);
}

std::vector<double> DwellTrial::errorsOf(Contender contender) const
{
    std::vector<double> errors(observed.size());
    std::ranges::transform(guesses.at(contender), observed, errors.begin(),
                           [&](double guess, double q) { return std::abs(guess - q) / highestQ; });
    return errors;
}

Interval DwellTrial::gainOver(Contender contender) const
{
    std::vector<double> gains = errorsOf(contender);
    std::ranges::transform(gains, errorsOf(Fitted), gains.begin(), std::minus());
    std::erase_if(gains, [](double gain) { return std::isnan(gain); });
    return bootstrapMean(gains);
}

} // namespace copydesk
