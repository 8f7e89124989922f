#include "core/scoring/scorer.h"

#include "core/advice/advise.h"
#include "core/parallel.h"
#include "core/scoring/peer_groups.h"
#include "core/text/readability.h"

#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

EncoderSetup withLayers(EncoderSetup setup, const std::vector<int> &layers)
{
    setup.layers = layers;
    return setup;
}

std::vector<std::pair<QString, double>> indicesOf(const Prose &body)
{
    const Readability indices = readabilityOf(body.words, body.sentences.size());
    return {{u"flesch_kincaid"_s, indices.fleschKincaid},
            {u"coleman_liau"_s, indices.colemanLiau},
            {u"ari"_s, indices.ari},
            {u"rix"_s, indices.rix},
            {u"gunning_fog"_s, indices.gunningFog},
            {u"smog"_s, indices.smog},
            {u"lix"_s, indices.lix}};
}

} // namespace

Scorer::Scorer(Model model, EncoderSetup setup)
    : m_model(std::move(model))
    , m_setup(std::move(setup))
    , m_encoder(std::make_unique<SentenceEncoder>(withLayers(m_setup, m_model.encoderLayers)))
{
}

void Scorer::setModel(Model model)
{
    if (model.encoderLayers != m_model.encoderLayers)
        m_encoder = std::make_unique<SentenceEncoder>(withLayers(m_setup, model.encoderLayers));
    m_model = std::move(model);
}

std::vector<Assessment> Scorer::assess(std::span<const Article> articles)
{
    std::vector<Assessment> assessments;
    assessments.reserve(articles.size());
    for (Appraisal &appraisal : appraise(articles)) {
        if (m_refinement)
            m_refinement(appraisal);
        assessments.push_back(std::move(appraisal.assessment));
    }
    return assessments;
}

std::vector<Appraisal> Scorer::appraise(std::span<const Article> articles)
{
    const std::vector<Reading> readings = readArticles(articles, *m_encoder);
    std::vector<Appraisal> appraisals(readings.size());
    forEachInParallel(readings.size(),
                      [&](std::size_t index) { appraisals[index] = appraisalOf(readings[index]); });
    return appraisals;
}

Appraisal Scorer::appraisalOf(const Reading &reading) const
{
    Assessment assessment{
        .words = reading.words, .sentences = reading.sentences, .warnings = reading.warnings};
    if (!reading.input.body && !reading.input.headline)
        return {assessment};

    auto [scores, type, flow, summary] = predict(m_model.networks, reading.input);
    assessment.dwell = DwellHistogram::around(m_model.dwell.q(GeneralDwell::Inputs::of(reading)));
    double widening = 1;
    if (reading.input.body) {
        scores[Measure::Quality] = m_model.glm.quality(scores);
        const Peers &peers = assessment.peers.emplace(peersFor(m_model.peers, type, reading.words));
        assessment.effects = m_model.glm.effects(scores);
        assessment.type = type;
        assessment.readability = indicesOf(reading.body);
        assessment.findings = findAll({reading.headline, reading.body, type.value_or(StoryType::News), scores,
                                       flow.jumps, flow.strays});
        assessment.advice = rankAdvice(assessment.findings, scores, peers, m_model.glm.coefficients);

        if (reading.words < m_model.fewestWords || reading.words > m_model.mostWords) {
            widening = 1.4; // A judgement: there are no ratings out here to fit it to.
            const QLocale english(QLocale::English);
            assessment.warnings +=
                u"The model learned from articles of %1 to %2 words, so these ranges are wider."_s.arg(
                    english.toString(m_model.fewestWords), english.toString(m_model.mostWords));
        }
    }
    for (const MeasureInfo &measure : measures()) {
        if (!std::isnan(scores[measure.id]))
            assessment.scores[measure.id] = m_model.ranges[measure.id].around(
                scores[measure.id], measure.reads == Reads::Headline ? 1 : widening);
    }
    return {std::move(assessment), std::move(summary)};
}

} // namespace copydesk
