#include "models/aspects/likeness.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace copydesk::models {
namespace {

/// Separate running sums let the compiler use vector instructions.
float dot(std::span<const float> a, std::span<const float> b)
{
    std::array<float, 16> sums{};
    std::size_t at = 0;
    for (; at + sums.size() <= a.size(); at += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += a[at + lane] * b[at + lane];
    }
    const auto rest = a.subspan(at);
    return std::inner_product(rest.begin(), rest.end(), b.subspan(at).begin(),
                              std::reduce(sums.begin(), sums.end()));
}

float lengthFromSquare(float square)
{
    return std::sqrt(std::max(square, 1e-4F));
}

} // namespace

Likeness::Likeness(const BodyInput &body, std::span<const float> mean, std::span<const float> factor)
    : m_vectors(body.vectors)
    , m_mean(mean)
    , m_factor(factor)
    , m_total(mean.size())
{
    for (const SentenceVectorPtr &vector : m_vectors)
        std::ranges::transform(m_total, directionOf(*vector), m_total.begin(), std::plus());
}

Rows<float> Likeness::ofSentences() const
{
    constexpr int Reach = 4;
    const int count = static_cast<int>(m_vectors.size());
    std::vector<std::array<float, Reach>> toEarlier(count + Reach);
    std::array<std::vector<float>, Reach> latest;
    for (int index = 0; index < count; ++index) {
        std::vector<float> direction = directionOf(*m_vectors[index]);
        for (int gap = 1; gap <= std::min(Reach, index); ++gap)
            toEarlier[index][gap - 1] = dot(direction, latest[(index - gap) % Reach]);
        latest[index % Reach] = std::move(direction);
    }

    const std::vector<float> lead = directionOf(*m_vectors.front());
    const float totalSquare = dot(m_total, m_total);
    std::vector<float> before(m_total.size());
    std::vector<float> opening;
    Rows<float> rows;
    for (int index = 0; index < count; ++index) {
        const std::vector<float> direction = directionOf(*m_vectors[index]);
        const float toTotal = dot(direction, m_total);
        const auto &earlier = toEarlier[index];
        if (index < Reach)
            opening = before;
        const float beforeSquare = dot(before, before);
        const float beforeToTotal = dot(before, m_total);
        const float toBefore = dot(direction, before);
        const auto countBefore = static_cast<float>(std::max(index, 1));
        const auto countFromHere = static_cast<float>(count - index);
        const float across = (beforeToTotal - beforeSquare) / countBefore / countFromHere;
        rows.append(std::array{
            earlier[0],
            earlier[1],
            earlier[2],
            earlier[3],
            toEarlier[index + 1][0],
            toEarlier[index + 2][1],
            toEarlier[index + 3][2],
            toEarlier[index + 4][3],
            toEarlier[index + 1][1], // Between the sentences on either side of it.
            index > 0 ? dot(direction, lead) : 0,
            dot(direction, opening) / lengthFromSquare(dot(opening, opening)),
            toBefore / countBefore,
            (toTotal - toBefore - 1) / std::max(countFromHere - 1, 1.F),
            (beforeToTotal - beforeSquare) / lengthFromSquare(beforeSquare)
                / lengthFromSquare(totalSquare - 2 * beforeToTotal + beforeSquare),
            across, // The mean, between all that comes before and all from here on.
            (toTotal - 1) / static_cast<float>(std::max(1, count - 1)),
            (toTotal - 1) / lengthFromSquare(totalSquare - 2 * toTotal + 1),
            totalSquare / static_cast<float>(count) / static_cast<float>(count),
        });
        std::ranges::transform(before, direction, before.begin(), std::plus());
    }
    return rows;
}

std::vector<float> Likeness::ofHeadline(const SentenceVector &headline) const
{
    constexpr std::size_t Few = 3;
    const std::vector<float> direction = directionOf(headline);
    std::vector<float> cosines(m_vectors.size());
    for (std::size_t index = 0; index < cosines.size(); ++index)
        cosines[index] = dot(direction, directionOf(*m_vectors[index]));

    const auto few = std::span(cosines).first(std::min(Few, cosines.size()));
    const float toTotal = dot(direction, m_total);
    std::vector<float> features{cosines.front(), std::ranges::max(few),
                                toTotal / static_cast<float>(cosines.size()),
                                toTotal / lengthFromSquare(dot(m_total, m_total))};
    std::ranges::sort(cosines, std::greater());
    features.push_back(cosines.front());
    features.push_back(std::reduce(few.begin(), few.end()) / static_cast<float>(few.size()));
    return features;
}

std::vector<float> Likeness::directionOf(const SentenceVector &vector) const
{
    std::vector<float> direction(m_mean.size());
    for (std::size_t at = 0; at < direction.size(); ++at)
        direction[at] = (vector.values[at] - m_mean[at]) * m_factor[at];
    const float scale = 1 / lengthFromSquare(dot(direction, direction));
    for (float &value : direction)
        value *= scale;
    return direction;
}

} // namespace copydesk::models
