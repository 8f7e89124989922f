#include "models/aspects/flow_network.h"

#include "models/aspects/likeness.h"
#include "models/device.h"
#include "models/tensors/conversions.h"
#include "models/tensors/parameters.h"

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/softplus.h>
#include <c10/core/InferenceMode.h>

#include <random>
#include <unordered_map>

namespace copydesk::models {
namespace {

constexpr std::int64_t MeaningWidth = 48;
constexpr std::int64_t Width = 64;
constexpr std::int64_t MemoryWidth = 8;
constexpr std::int64_t DamageKinds = 3;

Likeness likenessOf(const Parameters &net, const BodyInput &body)
{
    const auto view = [](const at::Tensor &values) {
        return std::span(values.const_data_ptr<float>(), values.numel());
    };
    if (std::ssize(body.vectors.front()->values) != net["vector.mean"].numel())
        throw std::runtime_error("The model was trained for another encoder.");
    return {body, view(net["vector.mean"]), view(net["vector.factor"])};
}

at::Tensor featuresOf(const BodyInput &body, const Rows<float> &likeness)
{
    return at::cat({tensorOf(body.surface), tensorOf(body.cohesion), tensorOf(likeness)}, 1);
}

/// Picks the rows of one piece from a tensor that has a row for each sentence.
using Piece = std::function<at::Tensor(const at::Tensor &)>;

constexpr std::int64_t PieceRows = 4096;

/// What `compute` makes of all rows, a piece at a time, as a layer's input for the longest article is large.
at::Tensor inPieces(std::int64_t rows, const std::function<at::Tensor(const Piece &)> &compute)
{
    if (rows <= PieceRows)
        return compute(std::identity());
    std::vector<at::Tensor> results;
    for (std::int64_t start = 0; start < rows; start += PieceRows)
        results.push_back(
            compute([start](const at::Tensor &all) { return all.slice(0, start, start + PieceRows); }));
    return at::cat(results);
}

/// Bodies end to end, with no padding. A sentence that several of them share is projected once.
class Batch
{
public:
    void add(const BodyInput &body, const at::Tensor &features)
    {
        const auto first = std::ssize(m_vectorRows);
        const auto last = first + std::ssize(body.vectors) - 1;
        for (const SentenceVectorPtr &vector : body.vectors) {
            const auto [row, isNew] = m_rowOfVector.try_emplace(vector.get(), std::ssize(m_rowOfVector));
            if (isNew)
                m_vectors.push_back(vector.get());
            const auto position = std::ssize(m_vectorRows);
            m_vectorRows.push_back(row->second);
            m_before.push_back(std::max(first, position - 1));
            m_after.push_back(std::min(last, position + 1));
            m_owners.push_back(std::ssize(m_firsts));
        }
        m_firsts.push_back(first);
        m_lasts.push_back(last);
        m_features.push_back(features);
    }

    struct Logits {
        at::Tensor sentences; ///< [sentences, (jump, stray)]
        at::Tensor bodies;    ///< [bodies, DamageKinds]
    };

    /// `random` is given while training, for dropout.
    Logits run(const Parameters &net, at::Generator *random) const
    {
        const auto thinned = [&](const at::Tensor &values) {
            return random != nullptr ? dropOut(values, 0.15, *random) : values;
        };
        const at::Tensor before = tensorOf(m_before);
        const at::Tensor after = tensorOf(m_after);
        const at::Tensor owners = tensorOf(m_owners);
        const at::Tensor counts = tensorOf(m_lasts).sub(tensorOf(m_firsts)).add(1).unsqueeze(1);
        const auto bodyMean = [&](const at::Tensor &values) {
            return values.new_zeros({counts.size(0), values.size(1)})
                .index_add(0, owners, values)
                .div(counts);
        };

        const at::Tensor meaning = thinned(meaningsOfVectors(net)).index_select(0, tensorOf(m_vectorRows));
        const auto layer = [&](const char *name,
                               const std::function<std::vector<at::Tensor>(const Piece &)> &inputsOf) {
            return inPieces(owners.size(0), [&](const Piece &piece) {
                return at::gelu(net.linear(name, at::cat(inputsOf(piece), 1)));
            });
        };
        const at::Tensor features = m_features.size() == 1 ? m_features.front() : at::cat(m_features);
        at::Tensor state = layer("own", [&](const Piece &piece) {
            return std::vector{piece(meaning), net.standardised("features", piece(features))};
        });
        // The products ask whether a sentence is what the one before led the reader to expect, and fits the
        // whole.
        const at::Tensor expectation = net.linear("expectation", meaning);
        const at::Tensor topics = bodyMean(meaning);
        state = layer("link", [&](const Piece &piece) {
            const at::Tensor expected = expectation.index_select(0, piece(before)).mul(piece(meaning));
            const at::Tensor offTopic = piece(meaning).sub(topics.index_select(0, piece(owners))).square();
            return std::vector{piece(state), state.index_select(0, piece(before)), expected, offTopic};
        });
        state = state.add(layer("context", [&](const Piece &piece) {
            return std::vector{state.index_select(0, piece(before)), piece(state),
                               state.index_select(0, piece(after))};
        }));

        // After a change of story, each sentence follows well enough. It takes a memory to know that.
        const at::Tensor firsts = tensorOf(m_firsts).index_select(0, owners);
        const at::Tensor running = net.linear("memory", state).sub_(2).sigmoid().cumsum(0, at::kDouble);
        const at::Tensor sinceStart = running.sub(running.index_select(0, firsts)).to(at::kFloat).tanh();
        const at::Tensor twoBefore = before.index_select(0, before);
        const at::Tensor twoAfter = after.index_select(0, after);
        state = state.add(layer("reach", [&](const Piece &piece) {
            const at::Tensor around =
                state.index_select(0, piece(twoBefore)).add(state.index_select(0, piece(twoAfter)));
            return std::vector{piece(state), around, piece(sinceStart)};
        }));

        const at::Tensor average = bodyMean(state);
        const at::Tensor whole = at::cat({average, state.index_select(0, tensorOf(m_firsts)),
                                          state.index_select(0, tensorOf(m_lasts)), counts.log().sub(3)},
                                         1);
        const at::Tensor sentences = net.linear("sentence", state);
        // One stray passage is enough to make a body spliced, so there the worst sentences count.
        const at::Tensor worst = bodyMean(sentences.clamp_max(10).exp()).add(1e-4).log();
        return {sentences, net.linear("body", at::cat({at::gelu(net.linear("whole", whole)), worst}, 1))};
    }

private:
    /// A piece at a time, as the vectors of the longest article are too many to copy.
    at::Tensor meaningsOfVectors(const Parameters &net) const
    {
        std::vector<at::Tensor> pieces;
        for (std::size_t start = 0; start < m_vectors.size(); start += PieceRows) {
            Rows<float> rows;
            for (std::size_t row = start; row < std::min<std::size_t>(start + PieceRows, m_vectors.size());
                 ++row)
                rows.append(m_vectors[row]->values);
            pieces.push_back(net.linear("meaning", net.standardised("vector", tensorOf(rows))));
        }
        return at::cat(pieces);
    }

    std::unordered_map<const SentenceVector *, std::int64_t> m_rowOfVector;
    std::vector<const SentenceVector *> m_vectors;
    std::vector<at::Tensor> m_features;
    // By sentence:
    std::vector<std::int64_t> m_vectorRows;
    std::vector<std::int64_t> m_before;
    std::vector<std::int64_t> m_after;
    std::vector<std::int64_t> m_owners;
    // By body:
    std::vector<std::int64_t> m_firsts;
    std::vector<std::int64_t> m_lasts;
};

/// What the network should say of a batch.
class Targets
{
public:
    void add(const FlowExample &example)
    {
        const auto &origins = example.origins;
        for (std::size_t at = 0; at < origins.size(); ++at) {
            const bool withinSplice = at > 0 && origins[at] < 0 && origins[at - 1] < 0;
            const bool jumps =
                at > 0 && !withinSplice && (origins[at - 1] < 0 || origins[at] != origins[at - 1] + 1);
            m_sentences.append(std::array{jumps ? 1.F : 0.F, origins[at] < 0 ? 1.F : 0.F});
        }
        if (example.damage == Damage::None)
            m_original = std::ssize(m_originals);
        m_originals.push_back(m_original);
        const auto is = [&](Damage damage) { return example.damage == damage ? 1.F : 0.F; };
        m_bodies.append(std::array{is(Damage::Reordered), is(Damage::Spliced), is(Damage::CutShort)});
    }

    at::Tensor lossOf(const Batch::Logits &logits) const
    {
        const at::Tensor damaged = tensorOf(m_bodies);
        // What counts most for a score is that a damaged body looks worse than its own original.
        const at::Tensor lead = logits.bodies.sub(logits.bodies.index_select(0, tensorOf(m_originals)));
        return at::binary_cross_entropy_with_logits(logits.sentences, tensorOf(m_sentences))
            .mul(3)
            .add(at::binary_cross_entropy_with_logits(logits.bodies, damaged))
            .add(at::softplus(lead.neg()).mul(damaged).mean());
    }

private:
    Rows<float> m_sentences;
    Rows<float> m_bodies;
    std::vector<std::int64_t> m_originals;
    std::int64_t m_original = 0;
};

} // namespace

FlowNetwork::FlowNetwork(std::shared_ptr<const Parameters> parameters)
    : m_parameters(std::move(parameters))
{
}

FlowNetwork FlowNetwork::train(std::span<const FlowFamily> families, std::uint64_t seed)
{
    constexpr std::size_t FamiliesPerBatch = 8;
    constexpr std::size_t Epochs = 7;
    constexpr std::size_t ScalingSample = 600;
    computeOnThisThread();
    at::Generator random = seededGenerator(seed);
    std::mt19937_64 shuffler(seed);
    std::vector<const FlowFamily *> order;
    for (const FlowFamily &family : families)
        order.push_back(&family);
    std::ranges::shuffle(order, shuffler);
    const auto sample = std::span(order).first(std::min(ScalingSample, order.size()));

    Parameters net;
    Rows<float> vectors;
    for (const FlowFamily *family : sample) {
        for (const SentenceVectorPtr &vector : family->front().body->vectors)
            vectors.append(vector->values);
    }
    net.addScaling("vector", tensorOf(vectors));

    std::unordered_map<const BodyInput *, at::Tensor> features;
    for (const FlowFamily *family : order) {
        for (const FlowExample &example : *family)
            features[example.body] = featuresOf(*example.body, likenessOf(net, *example.body).ofSentences());
    }
    std::vector<at::Tensor> sampleFeatures;
    for (const FlowFamily *family : sample)
        sampleFeatures.push_back(features[family->front().body]);
    net.addScaling("features", at::cat(sampleFeatures));

    net.addLinear("meaning", static_cast<std::int64_t>(vectors.columns()), MeaningWidth, random);
    net.addLinear("expectation", MeaningWidth, MeaningWidth, random);
    net.addLinear("own", MeaningWidth + sampleFeatures.front().size(1), Width, random);
    net.addLinear("link", 2 * Width + 2 * MeaningWidth, Width, random);
    net.addLinear("context", 3 * Width, Width, random);
    net.addLinear("memory", Width, MemoryWidth, random);
    net.addLinear("reach", 2 * Width + MemoryWidth, Width, random);
    net.addLinear("sentence", Width, 2, random);
    net.addLinear("whole", 3 * Width + 1, Width, random);
    net.addLinear("body", Width + 2, DamageKinds, random);

    std::size_t next = 0;
    net.fit({static_cast<int>(Epochs * order.size() / FamiliesPerBatch) + 1, 3e-3, 0.3}, [&] {
        Batch batch;
        Targets targets;
        for (std::size_t count = 0; count < FamiliesPerBatch; ++count, ++next) {
            if (next % order.size() == 0)
                std::ranges::shuffle(order, shuffler);
            for (const FlowExample &example : *order[next % order.size()]) {
                batch.add(*example.body, features[example.body]);
                targets.add(example);
            }
        }
        return targets.lossOf(batch.run(net, &random));
    });
    return FlowNetwork(std::make_shared<Parameters>(std::move(net)));
}

Flow FlowNetwork::read(const ArticleInput &article) const
{
    if (!article.body)
        return {};
    computeOnThisThread();
    const c10::InferenceMode inference;
    const BodyInput &body = *article.body;
    const Likeness likeness = likenessOf(*m_parameters, body);
    const Rows<float> cosines = likeness.ofSentences();
    Batch batch;
    batch.add(body, featuresOf(body, cosines));
    const Batch::Logits logits = batch.run(*m_parameters, nullptr);

    const at::Tensor chances = logits.sentences.sigmoid();
    const at::Tensor damage = logits.bodies[0];
    return {
        .jumps = valuesOf(chances.select(1, 0)),
        .strays = valuesOf(chances.select(1, 1)),
        .features = valuesOf(at::cat({damage, damage.sigmoid(), chances.mean(0), chances.sum(0).log1p(),
                                      tensorOf(cosines).mean(0).slice(0, -3)})),
        .headlineFeatures =
            article.headline ? likeness.ofHeadline(*article.headline->vector) : std::vector<float>(),
    };
}

} // namespace copydesk::models
