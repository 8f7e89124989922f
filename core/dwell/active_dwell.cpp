#include "core/dwell/active_dwell.h"

#include "core/assessment/assessment_json.h"
#include "core/dwell/fitted_dwell.h"
#include "core/error.h"
#include "core/library/database.h"
#include "core/scoring/library_scoring.h"
#include "core/scoring/model_file.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

void refineDwell(Appraisal &appraisal, const FittedDwell &model)
{
    Assessment &assessment = appraisal.assessment;
    if (!assessment.dwell)
        return;
    // A similar story is an average one of the same length.
    std::array<models::DwellInput, 2> inputs{dwellInputOf(appraisal.summary, assessment.words)};
    inputs[1].parts[models::DwellInput::Length] = inputs[0].parts[models::DwellInput::Length];
    const std::vector<double> qs = model.qOf(inputs);
    assessment.dwell = model.shapes.at(qs[0]);
    assessment.dwellBasis = model.basis;
    if (assessment.peers)
        assessment.peers->dwellQ = qs[1];
}

} // namespace

ActiveDwell loadActiveDwell(Database &database, qint64 representation)
{
    const qint64 key = activeModel(database, ModelKind::Dwell);
    if (key == 0)
        return {};
    try {
        auto model = std::make_shared<FittedDwell>(
            FittedDwell::fromFile(storedModel(database, key), versionName(key)));
        if (model->representation != representation)
            return {
                .notice =
                    u"The library's dwell model was fitted with another general model, so the general estimate is shown. Fit it again."_s};
        return {key, std::move(model)};
    } catch (const Error &failure) {
        return {.notice = messageOf(failure) + u" Until then, the general dwell estimate is shown."_s};
    }
}

QString adoptActiveDwell(Scorer &scorer, Database &database)
{
    const ActiveDwell active = loadActiveDwell(database, representationOf(scorer.model()));
    scorer.setRefinement([model = active.model](Appraisal &appraisal) {
        if (model)
            refineDwell(appraisal, *model);
    });
    return active.notice;
}

void estimateLibraryDwell(Database &database, LibraryScorer &scorer, const Progress &progress)
{
    constexpr std::size_t AtOnce = 512;
    const auto waiting = database.keys("SELECT text FROM articles WHERE ?1 <> 0 AND EXISTS (SELECT 1 FROM "
                                       "summaries WHERE summaries.text = articles.text) "
                                       "AND NOT EXISTS (SELECT 1 FROM dwell_estimates WHERE "
                                       "dwell_estimates.text = articles.text AND model = ?1)",
                                       activeModel(database, ModelKind::Dwell));
    const ActiveDwell active =
        waiting.empty() ? ActiveDwell() : loadActiveDwell(database, scorer.representation());

    for (std::size_t start = 0; active.model && start < waiting.size(); start += AtOnce) {
        progress(u"Estimating dwell"_s, static_cast<qint64>(start), std::ssize(waiting));
        const auto texts = std::span(waiting).subspan(start, std::min(AtOnce, waiting.size() - start));
        std::vector<models::DwellInput> inputs;
        for (const models::Summary &summary : scorer.summariesOf(texts, progress)) {
            const qint64 words = database.integer(
                "SELECT words FROM articles WHERE key = (SELECT article FROM texts WHERE key = ?)",
                texts[inputs.size()]);
            inputs.push_back(dwellInputOf(summary, static_cast<int>(words)));
        }
        const std::vector<double> qs = active.model->qOf(inputs);
        std::vector<DwellHistogram> estimates(qs.size());
        std::ranges::transform(qs, estimates.begin(), [&](double q) { return active.model->shapes.at(q); });

        database.transact([&] {
            for (std::size_t index = 0; index < texts.size(); ++index) {
                const bool isScored = !std::ranges::all_of(inputs[index].parts, &std::vector<float>::empty);
                database.run("INSERT OR IGNORE INTO dwell_estimates (text, model, q, shares) SELECT key, ?, "
                             "?, ? FROM texts WHERE key = ?",
                             active.key, isScored ? qs[index] : NAN, Blob::of(estimates[index].shares),
                             texts[index]);
            }
        });
    }
}

void overlayFittedDwell(QJsonObject &assessment, Database &database, qint64 text)
{
    Cursor row = database.query("SELECT shares, description FROM dwell_estimates JOIN models ON key = model "
                                "WHERE text = ? AND model = ? AND q NOT NULL",
                                text, activeModel(database, ModelKind::Dwell));
    if (const auto estimates = row.next() ? row.numbers<DwellHistogram>(0) : std::vector<DwellHistogram>();
        !estimates.empty())
        assessment[u"dwell"] = toJson(estimates.front(), row.text(1));
}

} // namespace copydesk
