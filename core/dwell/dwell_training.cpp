#include "core/dwell/dwell_training.h"

#include "core/assessment/phrasing.h"
#include "core/dwell/active_dwell.h"
#include "core/dwell/dwell_trial_report.h"
#include "core/dwell/fitted_dwell.h"
#include "core/dwell/general_dwell_training.h"
#include "core/dwell/observed_dwell.h"
#include "core/error.h"
#include "core/library/database.h"
#include "core/library/job_lock.h"
#include "core/scoring/library_scoring.h"
#include "core/statistics/statistics.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr std::size_t FewestDwellExamples = 20;

struct DwellVerdict {
    bool isBetter = false;
    QString reason;
};

QString storiesText(std::size_t count)
{
    return countText(static_cast<qint64>(count), u"story"_s, u"stories"_s);
}

DwellVerdict verdictOf(const Interval &gain, double rivalsError, const QString &rival, std::size_t stories)
{
    const auto percent = [&](double part) { return QString::number(100 * part / rivalsError, 'f', 1); };
    return {
        gain.low > 0,
        u"On %1 that it had not seen, its error is %2% %3 than that of %4 (95% interval of the gain: %5% to %6%)."_s
            .arg(storiesText(stories), percent(std::abs(gain.value)),
                 gain.value > 0 ? u"lower"_s : u"higher"_s, rival, percent(gain.low), percent(gain.high))};
}

/// It must beat the mean too, which is the only rival where the general estimate has learned from these
/// stories.
DwellVerdict againstGeneral(const DwellTrial &trial)
{
    const auto verdictAgainst = [&](DwellTrial::Contender rival) {
        std::vector<double> errors = trial.errorsOf(rival);
        std::erase_if(errors, [](double error) { return std::isnan(error); });
        return verdictOf(trial.gainOver(rival), mean(errors), DwellTrial::nameOf(rival), errors.size());
    };
    const auto unfair = std::ranges::count_if(trial.guesses[DwellTrial::General],
                                              [](double guess) { return std::isnan(guess); });
    if (2 * unfair > std::ssize(trial.observed)) {
        DwellVerdict verdict = verdictAgainst(DwellTrial::Mean);
        verdict.reason +=
            u" The general estimate learned from these same stories, so it cannot be the rival."_s;
        return verdict;
    }
    return verdictAgainst(trial.gainOver(DwellTrial::Mean).low > 0 ? DwellTrial::General : DwellTrial::Mean);
}

/// The later half of what the old model has not seen is the test. The new one learns from all the rest.
DwellVerdict againstFitted(const FittedDwell &old, const QString &name, std::vector<DwellExample> examples)
{
    const auto isLearned = [&](const DwellExample &example) {
        return old.learnedTexts.contains(shortDigest(example.textDigest));
    };
    const std::size_t unseen = examples.size() - std::ranges::count_if(examples, isLearned);
    if (unseen < FewestDwellExamples)
        return {false, u"Only %1 came after %2 was fitted, and a fair comparison needs %3."_s
                           .arg(storiesText(unseen), name)
                           .arg(FewestDwellExamples)};

    std::vector<DwellExample> learned;
    std::vector<DwellExample> tested;
    for (std::size_t passed = 0; DwellExample & example : examples)
        (isLearned(example) || ++passed <= unseen / 2 ? learned : tested).push_back(std::move(example));

    const auto errorsOf = [&](const FittedDwell &model) {
        std::vector<double> errors = model.qOf(tested);
        std::ranges::transform(errors, tested, errors.begin(),
                               [](double q, const DwellExample &example) { return std::abs(q - example.q); });
        return errors;
    };
    const std::vector<double> oldErrors = errorsOf(old);
    std::vector<double> gains = errorsOf(FittedDwell::of(learned));
    std::ranges::transform(oldErrors, gains, gains.begin(), std::minus());

    // It is the same method with more to learn from, so any gain is enough.
    DwellVerdict verdict = verdictOf(bootstrapMean(gains), mean(oldErrors), name, tested.size());
    verdict.isBetter = mean(gains) > 0;
    return verdict;
}

QString basisOf(const FittedDwell &model, DwellExamples examples)
{
    const bool readsHeadlines = model.regression.reads(models::DwellInput::Headline);
    QString parts = readsHeadlines ? u"headlines and text"_s : u"text"_s;
    if (!model.regression.reads(models::DwellInput::Body))
        parts = u"headlines"_s;
    return u"Fitted on the %1 of %2, and their %3%4."_s.arg(
        parts, storiesText(examples.size()), model.shapes.knots.empty() ? u"average "_s : u"readers' "_s,
        model.measure.isEmpty() ? u"dwell time"_s : model.measure);
}

} // namespace

Report trainDwell(Database &database, const ScoringSetup &setup, bool readsBodies, const Progress &progress,
                  const CurvePoint &curve)
{
    const JobLock lock(database, JobLock::Training);
    LibraryScorer scorer(database, setup);
    const std::vector<DwellExample> examples = dwellExamplesOf(database, scorer, readsBodies, progress);
    if (examples.size() < FewestDwellExamples)
        throw Error(
            u"Fitting needs %1 that can be scored and have ten visits or more. The library has %2. Import more dwell times first."_s
                .arg(storiesText(FewestDwellExamples))
                .arg(examples.size()));

    const DwellTrial trial =
        DwellTrial::of(database, examples, loadGeneralHeadlines(setup.baseFolder), progress, curve);
    progress(u"Fitting on all the stories"_s, 0, 0);
    FittedDwell model = FittedDwell::of(examples);
    model.measure = dwellMeasureInUse(database);
    model.representation = scorer.representation();
    model.basis = basisOf(model, examples);

    // A model of another measure is no rival.
    progress(u"Comparing with the active model"_s, 0, 0);
    const ActiveDwell old = loadActiveDwell(database, scorer.representation());
    const auto [isBetter, reason] = old.model && old.model->measure == model.measure
                                        ? againstFitted(*old.model, u"version %1"_s.arg(old.key), examples)
                                        : againstGeneral(trial);

    ModelFile file = model.file();
    file.report = reportOf(trial, examples);
    file.report.summary = u"%1 %2 %3"_s.arg(
        isBetter ? u"The new dwell model is now the active one."_s
                 : u"The new dwell model is not shown to be better, so it is kept but not made active."_s,
        reason, model.basis);
    file.report.figures[u"articles"] = qint64{std::ssize(examples)};
    file.report.figures[u"activated"] = isBetter;

    progress(u"Saving"_s, 0, 0);
    const qint64 version = storeModel(database, file);
    if (isBetter) {
        makeActive(database, ModelKind::Dwell, version);
        estimateLibraryDwell(database, scorer, progress);
    }
    file.report.figures[u"version"] = version;
    return file.report;
}

} // namespace copydesk
