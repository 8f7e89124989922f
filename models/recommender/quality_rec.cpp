#include "models/recommender/quality_rec.h"

#include "models/tensors/conversions.h"

#include <ATen/Context.h>
#include <ATen/ops/_unique.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/layer_norm.h>

#include <cmath>

namespace copydesk::models {
namespace {

at::Tensor withBlankRow(const at::Tensor &rows, at::Device device)
{
    return at::constant_pad_nd(rows, {0, 0, 0, 1}).to(device);
}

/// Centred, reduced to the network's width, and of one length.
at::Tensor projectedVectors(const Rows<float> &vectors, const at::Tensor &centre, const at::Tensor &basis)
{
    const at::Tensor reduced = tensorOf(vectors).sub_(centre.cpu()).mm(basis.cpu());
    return reduced.div(reduced.square().mean({1}, /*keepdim=*/true).sqrt().clamp_min(1e-9));
}

/// The linear map that follows supplies the gain and the shift.
at::Tensor layerNormalised(const at::Tensor &rows)
{
    return at::layer_norm(rows, {rows.size(1)});
}

} // namespace

QualityRec::QualityRec(const RecommenderSettings &settings, const Parameters &parameters,
                       const Newsstand &articles)
    : m_settings(settings)
    , m_parameters(parameters)
    , m_articles(articles)
    , m_device(parameters["candidate.bias"].device())
    , m_blank{static_cast<std::int32_t>(articles.costs.size())}
    , m_dwell(withBlankRow(tensorOf(articles.dwell), m_device))
    , m_costs(withBlankRow(tensorOf(articles.costs).unsqueeze(1), m_device))
{
    if (settings.readsTokens)
        return;
    const at::Tensor &basis = parameters["projection.basis"];
    m_titleVectors = withBlankRow(
        projectedVectors(articles.titleVectors, parameters["projection.title"], basis), m_device);
    if (settings.lambda > 0)
        m_textVectors = withBlankRow(
            projectedVectors(articles.textVectors, parameters["projection.text"], basis), m_device);
}

void QualityRec::startTraining()
{
    m_random = at::globalContext().defaultGenerator(m_device).clone();
    m_random->set_current_seed(m_settings.seed);
}

QualityRec::Losses QualityRec::lossesOf(const ClickBatch &batch) const
{
    // Each distinct title is encoded once, however many histories and candidate lists hold it.
    const Sequences histories = historiesOf(batch.impressions);
    const at::Tensor candidates = tensorOf(batch.candidates).to(m_device);
    const auto [distinct, rows] =
        at::_unique(at::cat({histories.items(), candidates}), /*sorted=*/true, /*return_inverse=*/true);
    const auto states = titleStates(distinct).index_select(0, rows).split_with_sizes(
        {histories.items().size(0), candidates.size(0)});
    const at::Tensor qualityScores =
        qualityAttention(distinct).index_select(0, rows.slice(0, 0, states[0].size(0)));
    const at::Tensor interests = interestsOf(batch.impressions, histories, states[0], qualityScores)
                                     .vectors.index_select(0, tensorOf(batch.impressionOfClick).to(m_device));

    const std::int64_t clicks = interests.size(0);
    Losses losses;
    const at::Tensor lifts =
        candidateVectors(states[1]).view({clicks, -1, interests.size(1)}).mul(interests.unsqueeze(1)).sum(2);
    losses.scores = lifts.mul(liftShares(candidates).view({clicks, -1})).where(lifts.gt(0), lifts);
    const at::Tensor logChances = losses.scores.log_softmax(1);
    losses.click = logChances.select(1, 0).mean().neg();
    losses.quality = qualityLoss(batch);
    // Equation 8, on chances: raw scores could all sink without end.
    losses.regulariser =
        logChances.exp().mul(m_costs.index_select(0, candidates).view({clicks, -1})).sum(1).mean();
    losses.total = losses.click.add(losses.quality, m_settings.lambda)
                       .add(losses.regulariser, m_settings.mu); // Equation 9.
    return losses;
}

/// Equation 7, over the candidates that have a label.
at::Tensor QualityRec::qualityLoss(const ClickBatch &batch) const
{
    if (m_settings.lambda <= 0)
        return m_costs.new_zeros({});
    std::vector<std::int64_t> labelled;
    std::vector<float> labels;
    for (const std::int64_t article : batch.candidates) {
        if (!std::isnan(m_articles.labels[article])) {
            labelled.push_back(article);
            labels.push_back(m_articles.labels[article]);
        }
    }
    // With none, the blank article goes through, so that every parameter has a gradient.
    if (labelled.empty())
        return predictedQuality(blankNumbers()).sum().mul(0);
    const auto [distinct, rows] =
        at::_unique(tensorOf(labelled).to(m_device), /*sorted=*/true, /*return_inverse=*/true);
    return predictedQuality(distinct).index_select(0, rows).sub(tensorOf(labels).to(m_device)).abs().mean();
}

at::Tensor QualityRec::titleStates(const at::Tensor &numbers) const
{
    return encode(m_articles.titleTokens, m_titleVectors, numbers);
}

at::Tensor QualityRec::predictedQuality(const at::Tensor &numbers) const
{
    const at::Tensor states = encode(m_articles.textTokens, m_textVectors, numbers);
    return m_parameters.linear("prediction.output", m_parameters.linear("prediction.hidden", states).relu())
        .squeeze(1);
}

/// Equation 5, on the dense layer's output for the dwell distribution, as the paper's text has it.
at::Tensor QualityRec::qualityAttention(const at::Tensor &numbers) const
{
    if (m_settings.attention != RecommenderSettings::Attention::ContentAndQuality)
        return m_costs.new_zeros(numbers.sizes());
    return attentionScores("quality", m_parameters.linear("dwell", m_dwell.index_select(0, numbers)).relu());
}

at::Tensor QualityRec::candidateVectors(const at::Tensor &states) const
{
    const auto vectorsOf = [this](const at::Tensor &rows) {
        return m_parameters.linear("candidate", rows).div(std::sqrt(m_settings.width));
    };
    if (!m_settings.weighsCandidateCost)
        return vectorsOf(states);
    // The blank article lies at the centre of all titles, so an ordinary story has no lift.
    return vectorsOf(states).sub(vectorsOf(titleStates(blankNumbers())));
}

/// Cost only takes away lift. To bury a poor story keeps it off no more lists, and ranks clicks worse.
at::Tensor QualityRec::liftShares(const at::Tensor &numbers) const
{
    // Adam moves a number by about the learning rate a step, and this one has far to go.
    constexpr double CostGain = 100;
    // The mean over all percentiles. Without it, the weight would be spent on the scale of the scores.
    constexpr double UsualCost = 0.2;
    const at::Tensor costs = m_costs.index_select(0, numbers).squeeze(1);
    if (!m_settings.weighsCandidateCost)
        return costs.new_ones(costs.sizes());
    return costs.sub(UsualCost).mul(m_parameters["candidate.cost"].mul(CostGain)).exp();
}

Sequences QualityRec::historiesOf(std::span<const Impression *const> impressions) const
{
    std::vector<std::span<const std::int32_t>> lists;
    lists.reserve(impressions.size());
    for (const Impression *impression : impressions)
        lists.push_back(impression->history.empty() ? std::span<const std::int32_t>(m_blank)
                                                    : impression->history);
    return {lists, m_device};
}

QualityRec::Interests QualityRec::interestsOf(std::span<const Impression *const> impressions,
                                              const Sequences &histories, const at::Tensor &states,
                                              const at::Tensor &qualityScores) const
{
    const at::Tensor inContext = transformer("user", states, histories);
    at::Tensor scores = attentionScores("content", inContext).add(qualityScores); // Equations 4 and 6.
    if (m_settings.attention == RecommenderSettings::Attention::ContentAndOwnDwell)
        scores = scores.add(ownDwellScores(impressions, histories));
    const at::Tensor attention = histories.softmax(scores);
    return {histories.weightedSums(inContext, attention), attention};
}

/// Makes attention proportional to 1 + the reader's own log dwell or, where that is unknown, the article's.
at::Tensor QualityRec::ownDwellScores(std::span<const Impression *const> impressions,
                                      const Sequences &histories) const
{
    std::vector<float> own(histories.items().size(0), NAN);
    for (std::size_t index = 0; index < impressions.size(); ++index)
        std::ranges::copy(impressions[index]->historyDwell, &own[histories.startOf(index)]);
    const at::Tensor known = tensorOf(own).to(m_device);
    const at::Tensor usual =
        m_dwell.index_select(0, histories.items()).mv(at::arange(m_dwell.size(1), m_dwell.options()));
    return usual.where(known.isnan(), known).log1p();
}

at::Tensor QualityRec::encode(const std::vector<TokenIds> &tokens, const at::Tensor &vectors,
                              const at::Tensor &numbers) const
{
    return m_settings.readsTokens ? encodeTokens(tokens, numbers)
                                  : feedForward("news", dropped(vectors.index_select(0, numbers)));
}

at::Tensor QualityRec::encodeTokens(const std::vector<TokenIds> &tokens, const at::Tensor &numbers) const
{
    static constexpr std::array<std::int32_t, 1> NoWords{0};
    const at::Tensor onCpu = numbers.cpu().contiguous();
    std::vector<std::span<const std::int32_t>> lists;
    lists.reserve(onCpu.numel());
    for (const std::int64_t number : std::span(onCpu.const_data_ptr<std::int64_t>(), onCpu.numel())) {
        const bool hasWords = number != blankArticle() && !tokens[number].empty();
        lists.push_back(hasWords ? std::span<const std::int32_t>(tokens[number]) : NoWords);
    }
    const Sequences texts(lists, m_device);
    const auto [words, rows] = at::_unique(texts.items(), /*sorted=*/true, /*return_inverse=*/true);
    const at::Tensor embedded =
        m_parameters.linear("news.widen", m_parameters["news.words"].index_select(0, words))
            .index_select(0, rows)
            .add_(m_parameters["news.positions"].index_select(0, texts.positions()));
    const at::Tensor states = transformer("news", dropped(embedded), texts);
    return texts.weightedSums(states, texts.softmax(attentionScores("news.pool", states)));
}

at::Tensor QualityRec::transformer(const std::string &name, const at::Tensor &rows,
                                   const Sequences &sequences) const
{
    const at::Tensor attended =
        sequences.attend(m_parameters.linear(name + ".attend", layerNormalised(rows)), m_settings.heads);
    return feedForward(name, dropped(m_parameters.linear(name + ".merge", attended)).add_(rows));
}

at::Tensor QualityRec::feedForward(const std::string &name, const at::Tensor &rows) const
{
    const at::Tensor hidden = m_parameters.linear(name + ".expand", layerNormalised(rows)).relu_();
    return dropped(m_parameters.linear(name + ".contract", hidden)).add_(rows);
}

at::Tensor QualityRec::attentionScores(const std::string &name, const at::Tensor &rows) const
{
    return m_parameters.linear(name + ".score", m_parameters.linear(name + ".hidden", rows).tanh_())
        .squeeze(1);
}

at::Tensor QualityRec::blankNumbers() const
{
    return tensorOf(std::vector<std::int64_t>{blankArticle()}).to(m_device);
}

at::Tensor QualityRec::dropped(const at::Tensor &values) const
{
    if (!m_random || m_settings.dropout <= 0)
        return values;
    const double kept = 1 - m_settings.dropout;
    return values.mul(values.new_empty(values.sizes()).bernoulli_(kept, m_random).div_(kept));
}

} // namespace copydesk::models
