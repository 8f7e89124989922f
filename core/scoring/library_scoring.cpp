#include "core/scoring/library_scoring.h"

#include "core/assessment/assessment_json.h"
#include "core/digest.h"
#include "core/dwell/active_dwell.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/scoring/active_model.h"
#include "core/scoring/peer_groups.h"
#include "core/scoring/summary_bytes.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct TextBatch {
    std::vector<qint64> texts;
    std::vector<Article> articles;
    std::vector<bool> areTeasers;
};

/// Takes about a second's work from the front of `texts`, and passes over those that have been deleted.
TextBatch takeBatch(Database &database, std::span<const qint64> &texts)
{
    constexpr qsizetype MostCharacters = 250'000;
    constexpr std::size_t MostArticles = 512;
    TextBatch batch;
    for (qsizetype characters = 0;
         !texts.empty() && characters < MostCharacters && batch.texts.size() < MostArticles;
         texts = texts.subspan(1)) {
        Cursor row = database.query(
            "SELECT is_teaser, title, iif(is_teaser, '', body) FROM texts WHERE key = ?", texts.front());
        if (!row.next())
            continue;
        batch.texts.push_back(texts.front());
        batch.areTeasers.push_back(row.integer(0) != 0);
        batch.articles.push_back({.title = row.text(1), .body = row.text(2)});
        characters += batch.articles.back().title.size() + batch.articles.back().body.size();
    }
    return batch;
}

} // namespace

LibraryScorer::LibraryScorer(Database &database, const ScoringSetup &setup)
    : LibraryScorer(database, setup, loadScoringModel(database, setup.baseFolder))
{
}

LibraryScorer::LibraryScorer(Database &database, ScoringSetup setup, LibraryModel model)
    : m_database(database)
    , m_setup(std::move(setup))
    , m_modelKey(model.key)
    , m_model(std::move(model.model))
    , m_representation(representationOf(m_model))
{
    if (!model.notice.isEmpty() && m_setup.notify)
        m_setup.notify(model.notice);
}

Scorer &LibraryScorer::scorer()
{
    return m_scorer ? *m_scorer : m_scorer.emplace(m_model, m_setup.encoder());
}

qint64 LibraryScorer::scoreLibrary(const Progress &progress)
{
    qint64 count = 0;
    // More may be imported meanwhile. The latest come first, as they are what people wait for.
    for (;;) {
        const std::vector<qint64> texts =
            m_database.keys("SELECT text FROM articles WHERE NOT EXISTS (SELECT 1 FROM scores WHERE "
                            "scores.text = articles.text AND model = ?) "
                            "AND EXISTS (SELECT 1 FROM texts WHERE texts.key = articles.text) ORDER BY "
                            "published DESC, key DESC",
                            m_modelKey);
        estimateLibraryDwell(m_database, *this, progress);
        if (texts.empty())
            return count;
        scoreTexts(texts, u"Scoring articles"_s, progress);
        count += std::ssize(texts);
    }
}

std::vector<models::Summary> LibraryScorer::summariesOf(std::span<const qint64> texts,
                                                        const Progress &progress)
{
    std::vector<qint64> missing;
    std::ranges::copy_if(texts, std::back_inserter(missing), [&](qint64 text) {
        return m_database.integer("SELECT representation FROM summaries WHERE text = ?", text) != cacheKey();
    });
    scoreTexts(missing, u"Reading articles"_s, progress);

    std::vector<models::Summary> summaries;
    summaries.reserve(texts.size());
    for (const qint64 text : texts) {
        Cursor row = m_database.query("SELECT summary FROM summaries WHERE text = ? AND representation = ?",
                                      text, cacheKey());
        summaries.push_back(row.next() ? summaryFromBytes(row.bytes(0)) : models::Summary());
    }
    return summaries;
}

void LibraryScorer::scoreTexts(std::span<const qint64> texts, const QString &stage, const Progress &progress)
{
    const qint64 total = std::ssize(texts);
    while (!texts.empty()) {
        progress(stage, total - std::ssize(texts), total);
        const TextBatch batch = takeBatch(m_database, texts);
        if (batch.texts.empty())
            continue;
        std::vector<Appraisal> appraisals = scorer().appraise(batch.articles);
        m_database.transact([&] {
            for (std::size_t index = 0; index < appraisals.size(); ++index) {
                if (batch.areTeasers[index])
                    appraisals[index].assessment.warnings = {
                        u"The library has only a teaser of this story, so its headline alone is scored."_s};
                store(batch.texts[index], appraisals[index]);
            }
        });
    }
}

void LibraryScorer::store(qint64 text, const Appraisal &appraisal)
{
    if (m_database.integer("SELECT 1 FROM texts WHERE key = ?", text) == 0) // Its import has been undone.
        return;
    const std::array standing{standingOf(appraisal.assessment, m_model.peers, m_model.glm)};
    m_database.run("INSERT OR IGNORE INTO scores (text, model, standing) VALUES (?, ?, ?)", text, m_modelKey,
                   Blob::of(standing));
    m_database.run("INSERT OR IGNORE INTO assessments (text, model, json) VALUES (?, ?, ?)", text, m_modelKey,
                   Blob{qCompress(jsonLine(toJson(appraisal.assessment)))});
    m_database.run(
        "INSERT INTO summaries (text, representation, summary) VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
        "SET representation = excluded.representation, summary = excluded.summary WHERE representation <> "
        "excluded.representation",
        text, cacheKey(), Blob{toBytes(appraisal.summary)});
}

qint64 LibraryScorer::cacheKey() const
{
    return m_representation ^ static_cast<qint64>(m_setup.precision);
}

QJsonObject storedAssessment(Database &database, qint64 text, qint64 model)
{
    Cursor row = database.query("SELECT json FROM assessments WHERE text = ? AND model = ?", text, model);
    if (!row.next())
        return {};
    QJsonObject assessment = jsonObjectFrom(QByteArrayView(qUncompress(row.bytes(0).toByteArray())));
    overlayFittedDwell(assessment, database, text);
    return assessment;
}

} // namespace copydesk
