#include "models/recommender/quality_rec.h"
#include "models/tensors/conversions.h"

#include <ATen/ops/eye.h>
#include <ATen/ops/linalg_eigh.h>
#include <ATen/ops/zeros.h>

#include <numbers>

namespace copydesk::models {
namespace {

/// Branches that start small leave the pretrained vectors nearly as they are. So an untrained network
/// already ranks by likeness to the history, and a few thousand clicks can only add to that.
constexpr double BranchGain = 0.1;

/// The principal components of the titles' vectors.
void addTitleProjection(Parameters &parameters, const Newsstand &articles, const ArticleNumbers &known,
                        int width)
{
    constexpr std::size_t MostRows = 8000;

    Rows<float> titles;
    Rows<float> texts;
    for (std::size_t index = 0; index < known.size(); index += known.size() / MostRows + 1) {
        titles.append(articles.titleVectors[known[index]]);
        texts.append(articles.textVectors[known[index]]);
    }
    const at::Tensor sample = tensorOf(titles);
    if (sample.size(1) < width)
        throw std::invalid_argument("The network is wider than the articles' vectors.");
    const at::Tensor centred = sample.sub(sample.mean(0));
    const at::Tensor directions = std::get<1>(at::linalg_eigh(centred.t().mm(centred).to(at::kDouble)));

    parameters.set("projection.basis", directions.slice(1, -width).to(at::kFloat).contiguous());
    parameters.set("projection.title", sample.mean(0));
    parameters.set("projection.text", tensorOf(texts).mean(0));
}

void addFeedForwardBranch(Parameters &parameters, const std::string &name, int width, at::Generator &random)
{
    parameters.addLinear(name + ".expand", width, width, random);
    parameters.addLinear(name + ".contract", width, width, random, BranchGain);
}

void addTransformerLayer(Parameters &parameters, const std::string &name, int width, at::Generator &random)
{
    parameters.addLinear(name + ".attend", width, std::int64_t{3} * width, random);
    parameters.addLinear(name + ".merge", width, width, random, BranchGain);
    addFeedForwardBranch(parameters, name, width, random);
}

void addAttentionScorer(Parameters &parameters, const std::string &name, int width, at::Generator &random)
{
    parameters.addLinear(name + ".hidden", width, width / 2, random);
    parameters.addLinear(name + ".score", width / 2, 1, random, BranchGain);
}

void addTokenEncoder(Parameters &parameters, const at::Tensor &words, int width, at::Generator &random)
{
    constexpr int Positions = RecommenderSettings::LongestTitle + RecommenderSettings::LongestBody;
    parameters.set("news.words", words.sub(words.mean(0)).div(words.std()).requires_grad_());
    parameters.set("news.positions", at::zeros({Positions, width}).requires_grad_());
    parameters.addLinear("news.widen", words.size(1), width, random, std::numbers::sqrt3);
    addTransformerLayer(parameters, "news", width, random);
    addAttentionScorer(parameters, "news.pool", width, random);
}

} // namespace

Parameters QualityRec::initialParameters(const RecommenderSettings &settings, const Newsstand &articles,
                                         const ArticleNumbers &known, const at::Tensor &words)
{
    const int width = settings.width;
    if (width % settings.heads != 0)
        throw std::invalid_argument("The network's width is not a multiple of its heads.");
    at::Generator random = seededGenerator(settings.seed);
    Parameters parameters;
    if (settings.readsTokens) {
        addTokenEncoder(parameters, words, width, random);
    } else {
        addTitleProjection(parameters, articles, known, width);
        addFeedForwardBranch(parameters, "news", width, random);
    }
    addTransformerLayer(parameters, "user", width, random);
    addAttentionScorer(parameters, "content", width, random);
    parameters.set("candidate.weight", at::eye(width).requires_grad_());
    parameters.set("candidate.bias", at::zeros({width}).requires_grad_());

    // What a switch can leave out comes last, so that all variants of one seed start alike.
    if (settings.attention == RecommenderSettings::Attention::ContentAndQuality) {
        parameters.addLinear("dwell", static_cast<std::int64_t>(articles.dwell.columns()), width, random,
                             /*gain=*/8);
        addAttentionScorer(parameters, "quality", width, random);
    }
    if (settings.lambda > 0) {
        parameters.addLinear("prediction.hidden", width, width, random);
        parameters.addLinear("prediction.output", width, 1, random, BranchGain);
        const at::Tensor usual = tensorOf(articles.labels).nanmean().nan_to_num();
        parameters.set("prediction.output.bias", usual.reshape({1}).requires_grad_());
    }
    if (settings.weighsCandidateCost)
        parameters.set("candidate.cost", at::zeros({1}).requires_grad_());
    return parameters;
}

} // namespace copydesk::models
