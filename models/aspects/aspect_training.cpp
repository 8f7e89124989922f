#include "models/aspects/aspect_network.h"
#include "models/aspects/towers.h"
#include "models/device.h"
#include "models/tensors/conversions.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/randint.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/softplus.h>
#include <ATen/ops/stack.h>

namespace copydesk::models {
namespace {

/// Trains the members of one tower.
class TowerTraining
{
public:
    TowerTraining(const Parameters &net, std::size_t tower, const AspectLessons &lessons,
                  at::Generator &random)
        : m_net(net)
        , m_design(towerDesigns().at(tower))
        , m_gains(m_design.gains.begin(), m_design.gains.end())
        , m_lessons(lessons)
        , m_random(random)
        , m_answersFor(net["towers"].eq(static_cast<int>(tower)))
    {
        Articles articles;
        Rows<float> ratings;
        std::vector<std::int64_t> categories;
        for (const auto &rated : lessons.rated) {
            articles.push_back(rated.article);
            ratings.append(rated.ratings);
            categories.push_back(rated.category);
        }
        m_inputs = inputsOf(net, m_gains, articles);
        m_ratings = net.standardised("ratings", tensorOf(ratings));
        m_categories = tensorOf(categories);

        const auto concernsTower = [&](const AspectLessons::Contrast &contrast) {
            for (std::size_t rating = 0; rating < lessons.towers.size(); ++rating) {
                if (lessons.towers[rating] == static_cast<Tower>(tower)
                    && !std::isnan(contrast.ceilings[rating]))
                    return true;
            }
            return false;
        };
        for (const auto &contrast : lessons.contrasts) {
            if (concernsTower(contrast))
                m_contrasts.push_back(&contrast);
        }

        // Drawing normal numbers afresh would take longer than the training itself.
        constexpr std::int64_t NoiseRows = 2048;
        std::vector<at::Tensor> spreads;
        for (std::size_t block = 0; block < m_gains.size(); ++block) {
            if (m_gains[block] > 0)
                spreads.push_back(net[scalingName(block) + ".mean"].clone().fill_(
                    m_design.noise * std::min(1.F, m_gains[block])));
        }
        m_noise = at::randn({NoiseRows, m_inputs.size(1)}, random).mul_(at::cat(spreads));
    }

    void trainInto(Parameters &net, const AspectNetwork::Watch &watch)
    {
        std::array<std::vector<at::Tensor>, 4> parts;
        for (int index = 0; index < m_design.members; ++index) {
            const Parameters member = trainMember([&](double shareDone, double loss) {
                watch({(index + shareDone) / m_design.members, m_design.name, index, shareDone, loss});
            });
            for (std::size_t part = 0;
                 const char *name : {"hidden.weight", "hidden.bias", "output.weight", "output.bias"})
                parts.at(part++).push_back(member[name]);
        }
        net.set(m_design.name + ".gains", tensorOf(m_gains));
        net.set(m_design.name + ".hidden.weight", at::cat(parts[0]));
        net.set(m_design.name + ".hidden.bias", at::cat(parts[1]));
        net.set(m_design.name + ".output.weight",
                asStored(at::cat(parts[2], 1).div(m_design.members)).to(at::kFloat));
        net.set(m_design.name + ".output.bias", at::stack(parts[3]).mean(0));
    }

private:
    static constexpr std::int64_t BatchSize = 64;
    static constexpr std::int64_t PairsPerBatch = 32;

    Parameters trainMember(const std::function<void(double shareDone, double loss)> &watch)
    {
        constexpr std::int64_t FewestSteps = 150;
        Parameters member;
        member.addLinear("hidden", m_inputs.size(1), m_design.width, m_random, 0.3);
        member.addLinear("output", m_design.width, m_ratings.size(1) + m_lessons.categories, m_random);
        const auto steps =
            static_cast<int>(std::max(FewestSteps, m_design.epochs * m_inputs.size(0) / BatchSize));
        int step = 0;
        member.fit({steps, 1e-3, 2}, [&] {
            at::Tensor loss = ratingLoss(member);
            watch(static_cast<double>(step++) / steps, loss.item<double>());
            const auto add = [&](const at::Tensor &losses, double weight) {
                loss = loss.add(losses.mul(m_answersFor).mean(), weight);
            };
            if (m_design.contrastWeight > 0 && !m_contrasts.empty())
                add(contrastLosses(member), m_design.contrastWeight);
            if (m_design.twinWeight > 0 && !m_lessons.twins.empty())
                add(differencesWithin(m_lessons.twins, member).square(), m_design.twinWeight);
            if (m_design.preferenceWeight > 0 && !m_lessons.preferences.empty())
                add(at::softplus(differencesWithin(m_lessons.preferences, member).mul(2)),
                    m_design.preferenceWeight);
            return loss;
        });
        return member;
    }

    at::Tensor draw(std::int64_t count, std::int64_t among)
    {
        return at::randint(among, {count}, m_random, at::kLong);
    }
    at::Tensor noise(std::int64_t rows) { return m_noise.index_select(0, draw(rows, m_noise.size(0))); }

    template <typename Item>
    std::vector<Item> drawFrom(const std::vector<Item> &items)
    {
        std::vector<Item> drawn;
        const at::Tensor indices = draw(PairsPerBatch, std::ssize(items));
        for (const std::int64_t index : std::span(indices.const_data_ptr<std::int64_t>(), PairsPerBatch))
            drawn.push_back(items[index]);
        return drawn;
    }

    at::Tensor ratingLoss(const Parameters &member)
    {
        const at::Tensor rows = draw(BatchSize, m_inputs.size(0));
        const at::Tensor hidden =
            at::gelu(member.linear("hidden", m_inputs.index_select(0, rows).add_(noise(BatchSize))));
        const auto outputs = member.linear("output", dropOut(hidden, 0.25, m_random))
                                 .tensor_split(at::IntArrayRef{m_ratings.size(1)}, 1);

        const at::Tensor ratings = m_ratings.index_select(0, rows);
        const at::Tensor weights = m_answersFor.mul(m_design.ownWeight - 1).add(1).mul(ratings.isfinite());
        const at::Tensor categoryLoss = at::cross_entropy_loss(outputs[1], m_categories.index_select(0, rows),
                                                               {}, at::Reduction::Sum, /*ignore_index=*/-1);
        return outputs[0]
            .sub(ratings.nan_to_num())
            .square()
            .mul(weights)
            .mean()
            .add(categoryLoss, 0.08 / BatchSize);
    }

    /// How much higher the second half of the articles is rated than the first, in points.
    at::Tensor differences(const Parameters &member, const Articles &articles)
    {
        // Both sides of a pair get the same noise, so that only what differs between them is left.
        const at::Tensor inputs =
            inputsOf(m_net, m_gains, articles).add_(noise(PairsPerBatch).repeat({2, 1}));
        const auto sides = member.linear("output", at::gelu(member.linear("hidden", inputs)))
                               .narrow(1, 0, m_ratings.size(1))
                               .chunk(2);
        return sides[1].sub(sides[0]).mul(m_net["ratings.spread"]);
    }

    at::Tensor contrastLosses(const Parameters &member)
    {
        Articles articles(2 * PairsPerBatch);
        Rows<float> ceilings;
        for (const auto *contrast : drawFrom(m_contrasts)) {
            articles[ceilings.rows()] = contrast->before;
            articles[ceilings.rows() + PairsPerBatch] = contrast->after;
            ceilings.append(contrast->ceilings);
        }
        const at::Tensor limits = tensorOf(ceilings);
        const at::Tensor excess = differences(member, articles).sub(limits.nan_to_num()).relu();
        return excess.square().mul(limits.isfinite());
    }

    at::Tensor differencesWithin(const std::vector<AspectLessons::Pair> &pairs, const Parameters &member)
    {
        Articles articles(2 * PairsPerBatch);
        for (std::size_t index = 0; const auto &[first, second] : drawFrom(pairs)) {
            articles[index] = first;
            articles[index++ + PairsPerBatch] = second;
        }
        return differences(member, articles);
    }

    const Parameters &m_net;
    const TowerDesign &m_design;
    const std::vector<float> m_gains;
    const AspectLessons &m_lessons;
    at::Generator &m_random;
    at::Tensor m_answersFor;
    at::Tensor m_inputs;
    at::Tensor m_ratings;
    at::Tensor m_categories;
    at::Tensor m_noise;
    std::vector<const AspectLessons::Contrast *> m_contrasts;
};

void addScalings(Parameters &net, const AspectLessons &lessons)
{
    for (std::size_t block = 0; block < Summary::BlockCount; ++block) {
        Rows<float> rows;
        for (const auto &rated : lessons.rated) {
            if (!rated.article->blocks.at(block).empty())
                rows.append(rated.article->blocks.at(block));
        }
        if (rows.rows() == 0)
            throw std::runtime_error("Training needs rated articles that have both a headline and a body.");
        net.addScaling(scalingName(block), tensorOf(rows));
    }

    Rows<float> rows;
    for (const auto &rated : lessons.rated)
        rows.append(rated.ratings);
    const at::Tensor ratings = tensorOf(rows);
    const at::Tensor mean = ratings.nanmean(0).nan_to_num(3);
    const at::Tensor spread = ratings.sub(mean).square().nanmean(0).nan_to_num().sqrt().clamp_min(0.1);
    net.set("ratings.mean", mean);
    net.set("ratings.spread", spread);
    net.set("ratings.factor", spread.reciprocal());
}

} // namespace

AspectNetwork AspectNetwork::train(const AspectLessons &lessons, std::uint64_t seed, const Watch &watch)
{
    computeOnThisThread();
    at::Generator random = seededGenerator(seed);
    Parameters net;
    addScalings(net, lessons);
    std::vector<float> towers;
    towers.reserve(lessons.towers.size());
    for (const Tower tower : lessons.towers)
        towers.push_back(static_cast<float>(tower));
    net.set("towers", tensorOf(towers));
    for (std::size_t tower = 0; tower < TowerCount; ++tower) {
        TowerTraining(net, tower, lessons, random).trainInto(net, [&](Step step) {
            step.shareDone = (static_cast<double>(tower) + step.shareDone) / TowerCount;
            if (watch)
                watch(step);
        });
    }
    return AspectNetwork(std::make_shared<Parameters>(std::move(net)));
}

} // namespace copydesk::models
