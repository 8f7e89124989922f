#include "models/aspects/summary.h"

#include <algorithm>
#include <cmath>

namespace copydesk::models {
namespace {

template <typename Weight>
std::vector<float> weightedMean(const Rows<float> &rows, Weight weightOf)
{
    SentenceVector mean;
    for (std::size_t row = 0; row < rows.rows(); ++row)
        mean.absorb(rows[row], weightOf(row));
    return mean.values;
}

void append(std::vector<float> &target, const std::vector<float> &more)
{
    target.insert(target.end(), more.begin(), more.end());
}

} // namespace

Summary summarise(const ArticleInput &article, const Flow &flow)
{
    Summary summary;
    auto &blocks = summary.blocks;
    if (const auto &body = article.body) {
        SentenceVector mean;
        for (std::size_t index = 0; index < body->vectors.size(); ++index)
            mean.absorb(body->vectors[index]->values, body->vectors[index]->tokens * body->weights[index]);
        blocks[Summary::BodyVector] = mean.values;

        // Most of these are rare events, and a square root evens out their rates.
        std::vector<float> rates = weightedMean(body->surface, [&](std::size_t row) { return body->vectors[row]->tokens; });
        std::ranges::transform(rates, rates.begin(), [](float rate) { return std::sqrt(std::max(rate, 0.F) + 0.01F); });
        blocks[Summary::BodyFeatures] = body->features;
        append(blocks[Summary::BodyFeatures], rates);
        append(blocks[Summary::BodyFeatures], weightedMean(body->cohesion, [](std::size_t) { return 1.F; }));
        blocks[Summary::FlowFeatures] = flow.features;
    }
    if (const auto &headline = article.headline) {
        blocks[Summary::HeadlineVector] = headline->vector->values;
        blocks[Summary::HeadlineFeatures] = headline->features;
        if (article.body) {
            blocks[Summary::Delivery] = headline->delivery;
            append(blocks[Summary::Delivery], flow.headlineFeatures);
        }
    }
    return summary;
}

} // namespace copydesk::models
