#include "models/recommender/recommender.h"

#include "models/encoder/bert_weights.h"
#include "models/recommender/quality_rec.h"
#include "models/tensors/conversions.h"

#include <ATen/Parallel.h>
#include <ATen/ops/zeros.h>
#include <c10/core/InferenceMode.h>
#include <c10/util/ScopeExit.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace copydesk::models {
namespace {

/// Runs `work` on the threads that the settings allow, which for the rest of Copydesk is one.
template <typename Work>
auto computeAsSet(const RecommenderSettings &settings, Work work)
{
    computeOnThisThread();
    const auto restore = c10::make_scope_exit([&] {
        if (settings.threads > 1)
            at::set_num_threads(1);
    });
    if (settings.threads > 1)
        at::set_num_threads(settings.threads);
    try {
        return work();
    } catch (const c10::OutOfMemoryError &) {
        throw OutOfDeviceMemory("The graphics card ran out of memory. Use --device cpu.");
    }
}

Parameters placedOn(Device device, const NamedTensors &tensors)
{
    Parameters placed;
    for (const auto &[name, tensor] : tensors)
        placed.set(name, tensor.detach()
                             .to(device == Device::Cuda ? at::kCUDA : at::kCPU, at::kFloat,
                                 /*non_blocking=*/false, /*copy=*/true)
                             .requires_grad_(tensor.requires_grad()));
    return placed;
}

/// Deals out whole impressions, so that one pass over a history serves all of its clicks.
class ClickDealer
{
public:
    ClickDealer(const RecommenderSettings &settings, std::span<const Impression> impressions)
        : m_random(settings.seed)
    {
        std::size_t clicks = 0;
        for (const Impression &impression : impressions) {
            if (impression.isUsable()) {
                m_deck.push_back(&impression);
                clicks += impression.clicked.size();
            }
        }
        if (m_deck.empty())
            throw std::invalid_argument(
                "No impression has both a click and an article that was passed over.");
        m_batchSize = std::max<std::size_t>(1, settings.batchClicks * m_deck.size() / clicks);
        m_next = m_deck.size();
    }

    int batchesPerEpoch() const { return static_cast<int>((m_deck.size() + m_batchSize - 1) / m_batchSize); }

    ClickBatch next()
    {
        if (m_next == m_deck.size()) {
            std::ranges::shuffle(m_deck, m_random);
            m_next = 0;
        }
        ClickBatch batch;
        for (; m_next < m_deck.size() && batch.impressions.size() < m_batchSize; ++m_next)
            deal(*m_deck[m_next], batch);
        return batch;
    }

private:
    void deal(const Impression &impression, ClickBatch &batch)
    {
        for (const std::int32_t click : impression.clicked) {
            batch.impressionOfClick.push_back(std::ssize(batch.impressions));
            batch.candidates.push_back(click);
            // A list that is too short gives some of its articles twice.
            const std::size_t end = batch.candidates.size() + RecommenderSettings::Negatives;
            while (batch.candidates.size() < end)
                std::ranges::sample(impression.ignored, std::back_inserter(batch.candidates),
                                    static_cast<std::ptrdiff_t>(end - batch.candidates.size()), m_random);
        }
        batch.impressions.push_back(&impression);
    }

    std::mt19937_64 m_random;
    std::vector<const Impression *> m_deck;
    std::size_t m_batchSize = 1;
    std::size_t m_next = 0;
};

/// Pieces small enough that their intermediate values stay in the processor's cache.
std::vector<at::Tensor> piecesOfNumbers(const ArticleNumbers &numbers, std::int64_t size, at::Device device)
{
    return numbers.empty() ? std::vector<at::Tensor>() : tensorOf(numbers).to(device, at::kLong).split(size);
}

void addReaders(Matching &matching, const QualityRec &network, std::span<const Impression> impressions,
                const at::Tensor &states, const at::Tensor &qualityScores)
{
    std::vector<const Impression *> batch(impressions.size());
    std::ranges::transform(impressions, batch.begin(),
                           [](const Impression &impression) { return &impression; });
    const Sequences histories = network.historiesOf(batch);
    const auto interests = network.interestsOf(batch, histories, states.index_select(0, histories.items()),
                                               qualityScores.index_select(0, histories.items()));
    const Rows<float> vectors = rowsOf(interests.vectors);
    const std::vector<float> attention = valuesOf(interests.attention);
    for (std::size_t index = 0; index < batch.size(); ++index) {
        const auto own = std::span(attention).subspan(histories.startOf(index), batch[index]->history.size());
        matching.readers.append(vectors[index]);
        matching.attention.emplace_back(own.begin(), own.end());
    }
}

} // namespace

float Matching::score(std::size_t impression, std::int32_t article) const
{
    const auto reader = readers[impression];
    const float lift = std::transform_reduce(reader.begin(), reader.end(), articles[article].begin(), 0.F);
    return lift > 0 ? lift * liftShares[article] : lift;
}

Recommender::Recommender(const RecommenderSettings &settings, Parameters parameters)
    : m_settings(settings)
    , m_parameters(std::make_shared<Parameters>(std::move(parameters)))
{
}

Recommender Recommender::train(const RecommenderSettings &settings, const Newsstand &articles,
                               std::span<const Impression> impressions,
                               const std::filesystem::path &encoderFolder,
                               const std::function<void(const Step &)> &onStep)
{
    return computeAsSet(settings, [&] {
        ClickDealer dealer(settings, impressions);
        const at::Tensor words = settings.readsTokens
                                     ? loadBertWeights({.folder = encoderFolder, .layers = {1}}).words
                                     : at::Tensor();
        Parameters parameters = placedOn(
            settings.device,
            QualityRec::initialParameters(settings, articles, articlesIn(impressions), words).tensors());
        QualityRec network(settings, parameters, articles);
        network.startTraining();

        const int steps = settings.epochs * dealer.batchesPerEpoch();
        int done = 0;
        parameters.fit(
            {.steps = steps, .learningRate = settings.learningRate, .isSteady = settings.keepsRateSteady},
            [&] {
                const ClickBatch batch = dealer.next();
                const QualityRec::Losses losses = network.lossesOf(batch);
                if (!std::isfinite(losses.total.item<float>()))
                    throw std::runtime_error("Training diverged. Use a lower learning rate.");
                onStep({++done, steps, batch.impressions.size(), losses.click.item<float>(),
                        losses.quality.item<float>(), losses.regulariser.item<float>()});
                return losses.total;
            });
        return Recommender(settings, std::move(parameters));
    });
}

Recommender Recommender::load(const RecommenderSettings &settings, std::string_view weights)
{
    return computeAsSet(settings, [&] {
        return Recommender(settings, placedOn(settings.device, tensorsFromBytes(weights)));
    });
}

std::string Recommender::weights() const
{
    NamedTensors stored = m_parameters->tensors();
    for (auto &[name, tensor] : stored)
        tensor = asStored(tensor);
    return tensorFileBytes(stored);
}

Matching Recommender::match(const Newsstand &articles, std::span<const Impression> impressions,
                            const ArticleNumbers &alsoWanted, const std::function<void()> &onBatch) const
{
    constexpr std::size_t ReadersAtOnce = 64;
    return computeAsSet(m_settings, [&] {
        const c10::InferenceMode inference;
        const QualityRec network(m_settings, *m_parameters, articles);
        ArticleNumbers wanted = articlesIn(impressions, alsoWanted);
        wanted.push_back(network.blankArticle());

        const std::int64_t count = network.blankArticle() + 1;
        const at::Tensor states = at::zeros({count, m_settings.width}, network.device());
        const at::Tensor vectors = states.new_zeros(states.sizes());
        const at::Tensor liftShares = states.new_zeros({count});
        const at::Tensor qualityScores = states.new_zeros({count});
        for (const at::Tensor &numbers : piecesOfNumbers(wanted, 256, network.device())) {
            const at::Tensor encoded = network.titleStates(numbers);
            states.index_copy_(0, numbers, encoded);
            vectors.index_copy_(0, numbers, network.candidateVectors(encoded));
            liftShares.index_copy_(0, numbers, network.liftShares(numbers));
            qualityScores.index_copy_(0, numbers, network.qualityAttention(numbers));
            if (onBatch)
                onBatch();
        }

        Matching matching{.articles = rowsOf(vectors), .liftShares = valuesOf(liftShares)};
        for (std::size_t start = 0; start < impressions.size(); start += ReadersAtOnce) {
            addReaders(matching, network,
                       impressions.subspan(start, std::min(ReadersAtOnce, impressions.size() - start)),
                       states, qualityScores);
            if (onBatch)
                onBatch();
        }
        return matching;
    });
}

std::vector<float> Recommender::predictQuality(const Newsstand &articles, const ArticleNumbers &wanted) const
{
    if (m_settings.lambda <= 0)
        return {};
    return computeAsSet(m_settings, [&] {
        const c10::InferenceMode inference;
        const QualityRec network(m_settings, *m_parameters, articles);
        std::vector<float> predicted;
        for (const at::Tensor &numbers : piecesOfNumbers(wanted, 64, network.device()))
            std::ranges::copy(valuesOf(network.predictedQuality(numbers)), std::back_inserter(predicted));
        return predicted;
    });
}

ArticleNumbers articlesIn(std::span<const Impression> impressions, const ArticleNumbers &others)
{
    std::vector<bool> isNamed;
    const auto mark = [&](const ArticleNumbers &numbers) {
        for (const std::size_t number : numbers) {
            isNamed.resize(std::max(isNamed.size(), number + 1));
            isNamed[number] = true;
        }
    };
    mark(others);
    for (const Impression &impression : impressions) {
        mark(impression.history);
        mark(impression.clicked);
        mark(impression.ignored);
    }
    ArticleNumbers named;
    for (std::int32_t number = 0; number < std::ssize(isNamed); ++number) {
        if (isNamed[number])
            named.push_back(number);
    }
    return named;
}

} // namespace copydesk::models
