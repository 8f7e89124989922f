#include "core/training/retrain.h"

#include "core/assessment/phrasing.h"
#include "core/library/job_lock.h"
#include "core/library/texts.h"
#include "core/ratings/training_split.h"
#include "core/scoring/active_model.h"
#include "core/scoring/model_file.h"
#include "core/scoring/model_report.h"
#include "core/training/comparison.h"
#include "core/training/correct_model.h"
#include "core/training/train_on_library.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Those whose body cannot be scored are taken out of `texts`.
std::vector<RatedSummary> summariseRated(std::vector<RatedText> &texts, Database &database,
                                         LibraryScorer &scorer, const Progress &progress)
{
    std::vector<qint64> keys(texts.size());
    std::ranges::transform(texts, keys.begin(), &RatedText::text);
    std::vector<models::Summary> summaries = scorer.summariesOf(keys, progress);

    std::vector<RatedText> kept;
    std::vector<RatedSummary> articles;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (summaries[index].blocks[models::Summary::BodyVector].empty())
            continue;
        const qint64 words =
            database.integer("SELECT words FROM articles WHERE key = ?", texts[index].article);
        articles.push_back(
            {corpusArticleOf(texts[index]), static_cast<int>(words), std::move(summaries[index])});
        kept.push_back(std::move(texts[index]));
    }
    texts = std::move(kept);
    return articles;
}

Report tooFewRatings(qint64 usable, qint64 shortfall)
{
    return {u"Retraining needs about %1. The library has %2 that it can use."_s
                .arg(countText(shortfall, u"more rated article"_s, u"more rated articles"_s))
                .arg(usable),
            {},
            {{u"trained"_s, false}, {u"activated"_s, false}, {u"more_needed"_s, shortfall}}};
}

QString provenanceOfCorrection(const Model &base, const std::vector<RatedText> &learned)
{
    return corpusOf(learned).provenance() + u" It corrects a model that "_s
           + base.provenance.left(1).toLower() + base.provenance.mid(1);
}

/// Passes curves on, and keeps them for the report.
class CurveRecord
{
public:
    CurveRecord(const RetrainingOptions &options, CurvePoint onward)
        : m_onward(std::move(onward))
        , m_chart{u"Error while training"_s,
                  options.trainsAll ? u"Training done (%)"_s : u"Aspects corrected"_s,
                  options.trainsAll ? u"Loss"_s : u"Error (points)"_s}
    {
    }

    CurvePoint input()
    {
        return [this](const QString &curve, double step, double value) {
            m_chart.extend(curve, step, value);
            m_onward(curve, step, value);
        };
    }

    Report::Section section() const { return {.title = u"Training"_s, .charts = {m_chart}}; }

private:
    CurvePoint m_onward;
    Chart m_chart;
};

/// Returns the report, with what became of the model.
Report keepModel(Database &database, const ModelFile &file, qint64 rival, bool isImprovement)
{
    qint64 version = 0;
    bool isActivated = false;
    database.transact([&] {
        version = storeModel(database, file);
        // If the user has chosen another model meanwhile, the comparison is not with that one.
        isActivated = isImprovement && activeModel(database, ModelKind::Aspects) == rival;
        if (isActivated)
            makeActive(database, ModelKind::Aspects, version);
    });
    Report report = file.report;
    if (version == rival)
        report.summary = u"The ratings give the model that is active already, version %1."_s.arg(version);
    else if (isActivated)
        report.summary += u" It is now active, as version %1."_s.arg(version);
    else
        report.summary += u" It is kept as version %1, and the old one stays active."_s.arg(version);
    report.figures[u"version"] = version;
    report.figures[u"activated"] = isActivated;
    return report;
}

} // namespace

Report retrain(Database &database, const ScoringSetup &setup, const RetrainingOptions &options,
               const Progress &progress, const CurvePoint &curve)
{
    const JobLock lock(database, JobLock::Training);
    const qint64 fewestLearned =
        options.trainsAll ? TrainingSplit::FewestToTrainAll : TrainingSplit::FewestToCorrect;
    TrainingSplit split = TrainingSplit::of(database);
    if (split.shortfall(fewestLearned) > 0)
        return tooFewRatings(split.size(), split.shortfall(fewestLearned));

    LibraryScorer active(database, setup, loadActiveModel(database, setup.baseFolder)); // With no preset.
    LibraryScorer base(database, setup, loadBaseModel(database, setup.baseFolder));
    // They read articles alike, unless the active model came from a desk with another base.
    LibraryScorer &reader = active.representation() == base.representation() ? active : base;
    const std::vector<RatedSummary> heldOutAsBefore =
        summariseRated(split.heldOut, database, active, progress);
    const std::vector<RatedSummary> heldOut = summariseRated(split.heldOut, database, reader, progress);
    const std::vector<RatedSummary> learned = summariseRated(split.learned, database, reader, progress);
    if (split.shortfall(fewestLearned) > 0)
        return tooFewRatings(split.size(), split.shortfall(fewestLearned));

    CurveRecord curves(options, curve);
    Model model = options.trainsAll
                      ? trainOnLibrary(database, reader, split.learned, base.model(), setup.encoder(),
                                       {options.seed, progress, curves.input()})
                      : correctModel(base.model(), learned, progress, curves.input());
    if (!options.trainsAll)
        model.provenance = provenanceOfCorrection(base.model(), split.learned);

    progress(u"Comparing old and new"_s, 0, 0);
    std::vector<Comparison::Article> compared;
    compared.reserve(heldOut.size());
    for (std::size_t index = 0; index < heldOut.size(); ++index)
        compared.push_back({heldOut[index].rated.meanRatings(),
                            scoresOf(active.model(), heldOutAsBefore[index].summary),
                            scoresOf(model, heldOut[index].summary)});
    const Comparison comparison = Comparison::of(compared, options.seed);

    ModelFile file = fileOf(model);
    file.report = {comparison.verdict(),
                   {comparison.section(), weightsSection(model, &active.model()), curves.section()},
                   comparison.figures()};
    file.report.figures[u"trained"] = true;
    file.report.figures[u"learned_from"] = static_cast<qint64>(learned.size());
    file.report.figures[u"compared_with"] = active.modelKey();
    file.report.figures[u"seed"] = static_cast<qint64>(options.seed);
    progress(u"Saving the model"_s, 0, 0);
    return keepModel(database, file, active.modelKey(), comparison.isImprovement());
}

} // namespace copydesk
