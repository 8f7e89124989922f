#include "models/recommender/recommender.h"

#include "models/recommender/quality_rec.h"
#include "models/tensors/conversions.h"
#include "tests/models/recommender_case.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

using namespace copydesk::models;

namespace {

void expectWhatPyTorchGives(at::Device device)
{
    const RecommenderCase given(FIXTURES "/qualityrec.json");
    const NamedTensors expected = mapTensorFile(FIXTURES "/qualityrec.safetensors");
    const auto expectClose = [&](const at::Tensor &actual, const std::string &name) {
        EXPECT_TRUE(actual.cpu().allclose(expected.at(name), 1e-4, 2e-6)) << name;
    };
    Parameters parameters;
    for (const auto &[name, tensor] : expected) {
        if (expected.contains("gradient." + name))
            parameters.set(name, tensor.clone().to(device).requires_grad_());
    }
    ASSERT_EQ(parameters.tensors().size(), 40);

    ClickBatch batch;
    for (const Impression &impression : given.impressions) {
        for (const std::int32_t click : impression.clicked) {
            batch.impressionOfClick.push_back(std::ssize(batch.impressions));
            batch.candidates.push_back(click);
            batch.candidates.insert(batch.candidates.end(), impression.ignored.begin(),
                                    impression.ignored.end());
        }
        batch.impressions.push_back(&impression);
    }
    const auto losses = QualityRec(given.settings, parameters, given.articles).lossesOf(batch);
    expectClose(losses.scores, "result.scores");
    expectClose(losses.click, "result.click");
    expectClose(losses.quality, "result.quality");
    expectClose(losses.regulariser, "result.regulariser");
    expectClose(losses.total, "result.total");
    losses.total.backward();
    for (const auto &[name, tensor] : parameters.tensors())
        expectClose(tensor.grad(), "gradient." + name);

    // Ranking takes another path, which encodes each article once.
    RecommenderSettings settings = given.settings;
    settings.device = device.is_cuda() ? Device::Cuda : Device::Cpu;
    const Matching matching = Recommender::load(settings, tensorFileBytes(parameters.tensors()))
                                  .match(given.articles, given.impressions);
    const std::vector<float> scores = valuesOf(expected.at("result.scores"));
    for (std::size_t index = 0; index < scores.size(); ++index)
        EXPECT_NEAR(matching.score(batch.impressionOfClick[index / 5],
                                   static_cast<std::int32_t>(batch.candidates[index])),
                    scores[index], 1e-4);
}

/// Simulated. Readers keep to one of four subjects. Every fifth article is junk, and draws them as much.
struct FourSubjects {
    static constexpr int Articles = 200;
    RecommenderSettings settings{.width = 8, .heads = 2, .mu = 0, .learningRate = 3e-3};
    Newsstand articles;
    std::vector<Impression> impressions;

    explicit FourSubjects(unsigned seed = 1)
    {
        std::mt19937 random(seed);
        for (int article = 0; article < Articles; ++article) {
            std::vector<float> vector(12);
            std::ranges::generate(vector, [&] { return std::normal_distribution(0.F, 0.3F)(random); });
            vector[article % 4] += 1;
            articles.titleVectors.append(vector);
            const bool isJunk = article % 5 == 0;
            vector[5] += isJunk ? 2 : 0;
            articles.textVectors.append(vector);
            articles.dwell.append(isJunk ? std::vector{1.F, 0.F} : std::vector{0.F, 1.F});
            articles.labels.push_back(isJunk ? 0.3F : 1);
            articles.costs.push_back(isJunk ? 1 : 0.1F);
        }
        const auto about = [&](int subject) {
            return static_cast<int>(random() % (Articles / 4)) * 4 + subject % 4;
        };
        for (int reader = 0; reader < 1500; ++reader)
            impressions.push_back({.history = {about(reader), about(reader), about(reader)},
                                   .clicked = {about(reader)},
                                   .ignored = {about(reader), about(reader + 1), about(reader + 2)}});
    }

    Recommender trained() const
    {
        return Recommender::train(settings, articles, impressions, {}, [](const auto &) {});
    }

    /// The share of readers whose best article of all passes the test.
    double shareOfFirstChoices(const std::function<bool(int reader, int article)> &test) const
    {
        const Matching matching = trained().match(articles, impressions);
        const ArticleNumbers all = articlesIn(impressions);
        int passed = 0;
        for (int reader = 0; reader < 200; ++reader)
            passed +=
                test(reader,
                     std::ranges::max(all, {}, [&](int article) { return matching.score(reader, article); }))
                    ? 1
                    : 0;
        return passed / 200.0;
    }
};

bool isOfOwnSubject(int reader, int article)
{
    return reader % 4 == article % 4;
}

} // namespace

TEST(RecommenderTest, ScoresLossesAndGradientsEqualPlainPyTorch)
{
    expectWhatPyTorchGives(at::kCPU);
}

TEST(RecommenderTest, CudaEqualsPlainPyTorchAndLearns)
{
    if (!isCudaAvailable())
        GTEST_SKIP() << "There is no CUDA device.";
    expectWhatPyTorchGives(at::kCUDA);
    FourSubjects log;
    log.settings.device = Device::Cuda;
    EXPECT_GT(log.shareOfFirstChoices(isOfOwnSubject), 0.9);
}

TEST(RecommenderTest, TheRegulariserDemotesJunkAndKeepsInterests)
{
    FourSubjects log;
    const auto isJunk = [](int, int article) { return article % 5 == 0; };
    EXPECT_GT(log.shareOfFirstChoices(isJunk), 0.05);
    log.settings.mu = 2;
    EXPECT_LT(log.shareOfFirstChoices(isJunk), 0.01);
    EXPECT_GT(log.shareOfFirstChoices(isOfOwnSubject), 0.9);
}

TEST(RecommenderTest, ACostTakesAwayLiftAndBuriesNothing)
{
    FourSubjects log;
    log.settings.mu = 2;
    const Recommender model = log.trained();
    const Matching before = model.match(log.articles, log.impressions);
    log.articles.costs[1] = 1;
    const Matching after = model.match(log.articles, log.impressions);
    // Article 1 is of the second reader's subject, and not of the third's.
    EXPECT_LT(after.score(1, 1), before.score(1, 1));
    EXPECT_GT(after.score(1, 1), 0);
    EXPECT_LT(before.score(2, 1), 0);
    EXPECT_EQ(after.score(2, 1), before.score(2, 1));
}

TEST(RecommenderTest, RanksByTheScoresThatItWasTrainedOn)
{
    FourSubjects log;
    log.settings.mu = 2;
    const std::string weights = log.trained().weights();
    Parameters parameters;
    for (const auto &[name, tensor] : tensorsFromBytes(weights))
        parameters.set(name, tensor.to(at::kFloat));
    const ClickBatch batch{{log.impressions.data()}, {0}, {0, 1, 4, 5, 20}};
    const std::vector<float> scores =
        valuesOf(QualityRec(log.settings, parameters, log.articles).lossesOf(batch).scores);
    const Matching matching = Recommender::load(log.settings, weights).match(log.articles, log.impressions);
    for (std::size_t index = 0; index < scores.size(); ++index)
        EXPECT_NEAR(matching.score(0, static_cast<std::int32_t>(batch.candidates[index])), scores[index],
                    1e-4);
}

TEST(RecommenderTest, PredictsQualityFromTheText)
{
    const FourSubjects log;
    const std::vector<float> predicted = log.trained().predictQuality(log.articles, {0, 5, 10, 1, 2, 3});
    EXPECT_LT(std::ranges::max(std::span(predicted).first(3)),
              std::ranges::min(std::span(predicted).last(3)));
}

TEST(RecommenderTest, DwellWeightingAttendsToWhatWasReadLongest)
{
    FourSubjects log;
    log.settings.attention = RecommenderSettings::Attention::ContentAndOwnDwell;
    const std::vector<Impression> readers{{.history = {1, 1}, .historyDwell = {1, 7}}, {}};
    const Matching matching = log.trained().match(log.articles, readers, {2});
    EXPECT_NEAR(matching.attention[0][1], 0.8, 1e-5);
    EXPECT_TRUE(matching.attention[1].empty());
    EXPECT_TRUE(std::isfinite(matching.score(1, 2)));
}

TEST(RecommenderTest, ASeedGivesOneModelWhichSurvivesSaving)
{
    FourSubjects log;
    std::ranges::fill(log.articles.labels, NAN);
    const Recommender model = log.trained();
    EXPECT_EQ(model.weights(), log.trained().weights());
    EXPECT_EQ(
        model.match(log.articles, log.impressions).score(0, 4),
        Recommender::load(log.settings, model.weights()).match(log.articles, log.impressions).score(0, 4));
}
