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

/// A sentence from another story adds nothing to this one, so padding cannot pass for substance.
float belongingOf(const Flow &flow, std::size_t sentence)
{
    const float chance = 1.001F - flow.strays[sentence];
    return chance * chance; // Even a doubt must outweigh the names and figures that padding brings.
}

std::vector<float> totalsOf(const BodyInput &body, const Flow &flow)
{
    std::vector<float> totals(body.counts.columns());
    float allWords = 0;
    for (std::size_t row = 0; row < body.counts.rows(); ++row) {
        allWords += body.counts[row][0];
        std::ranges::transform(totals, body.counts[row], totals.begin(), [&](float total, float count) {
            return total + count * belongingOf(flow, row);
        });
    }
    const float strayShare = std::max(0.F, 1 - totals[0] / (allWords + 1));
    std::ranges::transform(totals, totals.begin(), [](float total) { return std::log1p(total); });
    // Length matters most at the short end, and these let its effect bend.
    const float length = totals[0];
    append(totals, {std::min(length, std::log(200.F)), std::max(length, std::log(600.F)), strayShare,
                    std::sqrt(strayShare)});
    return totals;
}

} // namespace

Summary summarise(const ArticleInput &article, const Flow &flow)
{
    Summary summary;
    auto &blocks = summary.blocks;
    if (const auto &body = article.body) {
        const auto sizeOf = [&](std::size_t row) {
            return body->vectors[row]->tokens * belongingOf(flow, row);
        };
        SentenceVector mean;
        for (std::size_t row = 0; row < body->vectors.size(); ++row)
            mean.absorb(body->vectors[row]->values, sizeOf(row) * body->weights[row]);
        blocks[Summary::BodyVector] = mean.values;

        // Most of these are rare events, and a square root evens out their rates.
        std::vector<float> rates = weightedMean(body->surface, sizeOf);
        std::ranges::transform(rates, rates.begin(),
                               [](float rate) { return std::sqrt(std::max(rate, 0.F) + 0.01F); });
        blocks[Summary::BodyFeatures] = body->features;
        append(blocks[Summary::BodyFeatures], rates);
        append(blocks[Summary::BodyFeatures], weightedMean(body->cohesion, [](std::size_t) { return 1.F; }));
        blocks[Summary::Structure] = flow.features;
        append(blocks[Summary::Structure], totalsOf(*body, flow));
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
