#include "core/dwell/dwell_trial_report.h"

#include "core/json.h"
#include "core/statistics/statistics.h"

#include <QDate>

#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using PerStory = std::vector<double>;

/// Less each fold's mean, so that a level that drifts between folds is not taken for skill or its lack.
PerStory withinFolds(PerStory values, const DwellTrial &trial)
{
    for (const auto &[first, count] : trial.folds) {
        const auto fold = std::span(values).subspan(first, count);
        PerStory known;
        std::ranges::copy_if(fold, std::back_inserter(known),
                             [](double value) { return !std::isnan(value); });
        // Rounding would leave a constant guess with a correlation.
        std::ranges::transform(fold, fold.begin(), [level = mean(known)](double value) {
            return std::abs(value - level) < 1e-9 ? 0 : value - level;
        });
    }
    return values;
}

/// Over the stories drawn, less those for which `unless` is NaN.
double pearsonOfDrawn(const PerStory &x, const PerStory &y, std::span<const std::size_t> drawn,
                      const PerStory &unless)
{
    PerStory a;
    PerStory b;
    for (const std::size_t index : drawn) {
        if (!std::isnan(unless[index])) {
            a.push_back(x[index]);
            b.push_back(y[index]);
        }
    }
    return pearson(a, b);
}

Cell rangeCell(const Interval &interval, int decimals)
{
    return std::isnan(interval.low)
               ? QString()
               : u"%1 to %2"_s.arg(Cell(interval.low, decimals).text, Cell(interval.high, decimals).text);
}

QJsonObject dwellIntervalJson(const Interval &interval)
{
    return {{u"value"_s, interval.value}, {u"low"_s, interval.low}, {u"high"_s, interval.high}};
}

bool readsAnyBody(DwellExamples examples)
{
    return std::ranges::any_of(examples, [](const DwellExample &example) {
        return !example.input.parts[models::DwellInput::Length].empty();
    });
}

void addComparison(Report &report, const DwellTrial &trial, bool hasLengths)
{
    constexpr std::array Keys{"model"_L1, "mean"_L1, "length"_L1, "ridge"_L1, "general"_L1};
    Report::Section section{
        u"On later stories"_s,
        u"The error is the paper's: |estimate − q| divided by the highest q, %1. A lead is the fitted model's over that row, on the same stories, with its 95% interval. r is Pearson's, within folds."_s
            .arg(trial.highestQ, 0, 'f', 1),
        {u"guessed by"_s, u"stories"_s, u"error"_s, u"lead in error"_s, u"interval"_s, u"r"_s, u"lead in r"_s,
         u"its interval"_s}};

    const PerStory observed = withinFolds(trial.observed, trial);
    const PerStory fitted = withinFolds(trial.guesses[DwellTrial::Fitted], trial);
    for (const auto contender :
         {DwellTrial::Fitted, DwellTrial::Mean, DwellTrial::Length, DwellTrial::Ridge, DwellTrial::General}) {
        PerStory errors = trial.errorsOf(contender);
        std::erase_if(errors, [](double error) { return std::isnan(error); });
        if (2 * errors.size() < observed.size() || (contender == DwellTrial::Length && !hasLengths))
            continue;

        const PerStory guesses = withinFolds(trial.guesses.at(contender), trial);
        const Interval r = bootstrap(
            observed.size(), [&](auto drawn) { return pearsonOfDrawn(guesses, observed, drawn, guesses); });
        const bool isRival = contender != DwellTrial::Fitted;
        const Interval gain = isRival ? trial.gainOver(contender) : Interval();
        const Interval lead = !isRival ? Interval() : bootstrap(observed.size(), [&](auto drawn) {
            return pearsonOfDrawn(fitted, observed, drawn, guesses)
                   - pearsonOfDrawn(guesses, observed, drawn, guesses);
        });
        section.rows += Cells{DwellTrial::nameOf(contender),
                              Cell::count(std::ssize(errors)),
                              {mean(errors), 4},
                              {gain.value, 4},
                              rangeCell(gain, 4),
                              {r.value, 2},
                              {lead.value, 2},
                              rangeCell(lead, 2)};
        report.figures[Keys.at(contender)] = QJsonObject{{u"articles"_s, qint64{std::ssize(errors)}},
                                                         {u"error"_s, mean(errors)},
                                                         {u"error_lead"_s, dwellIntervalJson(gain)},
                                                         {u"pearson"_s, dwellIntervalJson(r)},
                                                         {u"pearson_lead"_s, dwellIntervalJson(lead)}};
    }

    const Chart::Series stories{u"stories"_s, Chart::Mark::Points, Chart::Tone::Main,
                                trial.guesses[DwellTrial::Fitted], trial.observed};
    const auto [lowest, highest] = std::ranges::minmax(stories.x);
    section.charts = {{.title = u"Estimated against observed, on later stories"_s,
                       .xLabel = u"Estimated q"_s,
                       .yLabel = u"Observed q"_s,
                       .series = {stories,
                                  {u"a perfect estimate"_s,
                                   Chart::Mark::Line,
                                   Chart::Tone::Reference,
                                   {lowest, highest},
                                   {lowest, highest}}}}};
    report.sections.push_back(section);
}

void addFolds(Report &report, const DwellTrial &trial, DwellExamples examples, bool hasLengths)
{
    const auto dayOf = [](const DwellExample &example) {
        return example.published == 0
                   ? u"undated"_s
                   : QDate(1970, 1, 1).addDays(static_cast<qint64>(example.published)).toString(Qt::ISODate);
    };
    Report::Section section{
        u"By fold"_s,
        u"Each is guessed from all that was published before it. Undated stories are taken in the order of import."_s,
        {u"from"_s, u"to"_s, u"learned from"_s, u"tested"_s, u"r"_s, u"ridge's r"_s}};
    if (hasLengths)
        section.header += u"length's r"_s;
    for (const DwellTrial::Fold &fold : trial.folds) {
        const auto rOf = [&](DwellTrial::Contender contender) {
            return Cell(pearson(std::span(trial.guesses.at(contender)).subspan(fold.first, fold.count),
                                std::span(trial.observed).subspan(fold.first, fold.count)),
                        2);
        };
        const DwellExamples tested = examples.subspan(trial.untested + fold.first, fold.count);
        const Cells cells{dayOf(tested.front()),
                          dayOf(tested.back()),
                          Cell::count(tested.data() - examples.data()),
                          Cell::count(std::ssize(tested)),
                          rOf(DwellTrial::Fitted),
                          rOf(DwellTrial::Ridge),
                          rOf(DwellTrial::Length)};
        section.rows += cells.first(section.header.size());
    }
    report.sections.push_back(section);
}

/// The partial correlation of the estimate with q, for stories of equal length.
Interval correlationBeyondLength(const DwellTrial &trial, DwellExamples examples)
{
    PerStory lengths(trial.observed.size());
    std::ranges::transform(examples.subspan(trial.untested), lengths.begin(),
                           [](const DwellExample &example) {
                               const auto &length = example.input.parts[models::DwellInput::Length];
                               return length.empty() ? NAN : length.front();
                           });
    lengths = withinFolds(lengths, trial);
    const PerStory fitted = withinFolds(trial.guesses[DwellTrial::Fitted], trial);
    const PerStory observed = withinFolds(trial.observed, trial);
    return bootstrap(observed.size(), [&](auto drawn) {
        const double ofFitted = pearsonOfDrawn(fitted, lengths, drawn, lengths);
        const double ofObserved = pearsonOfDrawn(observed, lengths, drawn, lengths);
        return (pearsonOfDrawn(fitted, observed, drawn, lengths) - ofFitted * ofObserved)
               / std::sqrt((1 - ofFitted * ofFitted) * (1 - ofObserved * ofObserved));
    });
}

void addFurtherChecks(Report &report, const DwellTrial &trial, DwellExamples examples, bool hasLengths)
{
    Report::Section section{.title = u"Further checks"_s, .header = {u"figure"_s, u"value"_s, u"interval"_s}};
    if (hasLengths) {
        const Interval left = correlationBeyondLength(trial, examples);
        section.rows +=
            Cells{u"r once log length is removed from both"_s, {left.value, 2}, rangeCell(left, 2)};
        report.figures[u"pearson_beyond_length"] = dwellIntervalJson(left);
    }
    if (!trial.fittedBits.empty()) {
        PerStory saved = trial.pooledBits;
        std::ranges::transform(saved, trial.fittedBits, saved.begin(), std::minus());
        const Interval saving = bootstrapMean(saved);
        section.rows += Cells{u"bits a visit by which the distribution beats the pooled histogram"_s,
                              {saving.value, 3},
                              rangeCell(saving, 3)};
        report.figures[u"distribution"] = QJsonObject{{u"bits"_s, mean(trial.fittedBits)},
                                                      {u"pooled_bits"_s, mean(trial.pooledBits)},
                                                      {u"lead"_s, dwellIntervalJson(saving)}};
    }
    if (!section.rows.isEmpty())
        report.sections.push_back(section);
}

} // namespace

Report reportOf(const DwellTrial &trial, DwellExamples examples)
{
    Report report;
    const bool hasLengths = readsAnyBody(examples);
    addComparison(report, trial, hasLengths);
    addFolds(report, trial, examples, hasLengths);
    addFurtherChecks(report, trial, examples, hasLengths);
    return report;
}

} // namespace copydesk
