#include "models/aspects/correction.h"
#include "models/aspects/networks.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>
#include <random>

using namespace copydesk::models;

namespace {

/// A simulated article whose sentences drift slowly from one subject, so that their order shows.
ArticleInput driftingArticle(std::mt19937 &random)
{
    constexpr std::size_t Sentences = 10;
    std::normal_distribution<float> normal;
    std::vector<float> state(24);
    std::ranges::generate(state, [&] { return normal(random); });
    BodyInput body{.weights = std::vector<float>(Sentences, 1),
                   .surface = {Sentences, 1},
                   .cohesion = {Sentences, 1},
                   .counts = {Sentences, 1},
                   .features = {normal(random)}};
    const HeadlineInput headline{
        std::make_shared<SentenceVector>(SentenceVector{state, 1}), {normal(random)}, {0}};
    for (std::size_t sentence = 0; sentence < Sentences; ++sentence) {
        std::ranges::transform(state, state.begin(),
                               [&](float value) { return 0.8F * value + 0.6F * normal(random); });
        body.vectors.push_back(std::make_shared<SentenceVector>(SentenceVector{state, 1}));
    }
    return {headline, body};
}

} // namespace

/// Rating 0 is the body's one feature, and rating 1 the headline's.
class NetworksTest : public testing::Test
{
protected:
    static const Networks &networks()
    {
        static const Networks trained = train();
        return trained;
    }

    static std::vector<float> ratingsOf(const ArticleInput &article, const Networks &model = networks())
    {
        return model.aspects.predict(summarise(article, model.flow.read(article))).ratings;
    }

private:
    static Networks train()
    {
        std::mt19937 random(1);
        std::deque<ArticleInput> articles;
        std::deque<BodyInput> shuffled;
        std::vector<FlowFamily> families;
        for (int count = 0; count < 1200; ++count) {
            const BodyInput &body = articles.emplace_back(driftingArticle(random)).body.value();
            std::vector<int> inOrder(body.vectors.size());
            std::iota(inOrder.begin(), inOrder.end(), 0);
            std::vector<int> origins = inOrder;
            std::ranges::shuffle(origins, random);
            std::ranges::transform(origins, shuffled.emplace_back(body).vectors.begin(),
                                   [&](int origin) { return body.vectors[origin]; });
            families.push_back(
                {{&body, Damage::None, inOrder}, {&shuffled.back(), Damage::Reordered, origins}});
        }
        const FlowNetwork flow = FlowNetwork::train(families, 1);

        std::deque<Summary> summaries;
        AspectLessons lessons{{Tower::Body, Tower::Headline, Tower::Whole}};
        for (const ArticleInput &article : articles) {
            lessons.rated.push_back(
                {&summaries.emplace_back(summarise(article, flow.read(article))),
                 {article.body.value().features[0], article.headline.value().features[0], NAN}});
        }
        return {flow, AspectNetwork::train(lessons, 1)};
    }
};

TEST_F(NetworksTest, LearnRatingsAndFindAJump)
{
    std::mt19937 random(2);
    double squaredError = 0;
    int jumpsFound = 0;
    for (int count = 0; count < 50; ++count) {
        ArticleInput article = driftingArticle(random);
        BodyInput &body = article.body.value();
        const std::vector<float> ratings = ratingsOf(article);
        squaredError += std::pow(ratings[0] - body.features[0], 2)
                        + std::pow(ratings[1] - article.headline.value().features[0], 2);
        std::ranges::rotate(body.vectors, body.vectors.begin() + 5);
        const std::vector<float> jumps = networks().flow.read(article).jumps;
        jumpsFound += std::ranges::max_element(jumps) - jumps.begin() == 5 ? 1 : 0;
    }
    EXPECT_LT(std::sqrt(squaredError / 100), 0.5); // Guessing the mean gives 1.
    EXPECT_GT(jumpsFound, 40);
}

TEST_F(NetworksTest, ACorrectionLearnsAShiftAndKnowsItsOwnError)
{
    constexpr std::size_t Learned = 200;
    std::mt19937 random(5);
    std::normal_distribution noise(0.F, 0.5F);
    std::vector<Summary> summaries;
    std::vector<float> targets;
    for (std::size_t count = 0; count < 2 * Learned; ++count) {
        const ArticleInput article = driftingArticle(random);
        summaries.push_back(summarise(article, networks().flow.read(article)));
        targets.push_back(2 + 1.4F * article.body.value().features[0] + noise(random));
    }
    std::vector<const Summary *> learned(Learned);
    std::ranges::transform(std::span(summaries).first(Learned), learned.begin(),
                           [](const Summary &summary) { return &summary; });
    const std::vector<float> before = networks().aspects.predict(summaries[0]).ratings;

    Correction correction(networks().aspects, learned);
    const Correction::Fit fit = correction.learn(0, std::span(targets).first(Learned));
    const AspectNetwork corrected = correction.network();
    double leftOutError = 0;
    double freshError = 0;
    for (std::size_t index = 0; index < Learned; ++index) {
        leftOutError += std::pow(fit.leftOut[index] - targets[index], 2) / Learned;
        freshError +=
            std::pow(corrected.predict(summaries[Learned + index]).ratings[0] - targets[Learned + index], 2)
            / Learned;
    }
    EXPECT_LT(std::sqrt(freshError), 0.8); // The noise is 0.5, and the shift 2.
    EXPECT_NEAR(std::sqrt(leftOutError), std::sqrt(freshError), 0.1);
    EXPECT_NEAR(corrected.predict(summaries[0]).ratings[0], fit.fitted[0], 1e-4);
    EXPECT_EQ(corrected.predict(summaries[0]).ratings[1], before[1]);
    EXPECT_EQ(networks().aspects.predict(summaries[0]).ratings, before);
}

TEST_F(NetworksTest, ATowerIgnoresWhatItDoesNotRead)
{
    std::mt19937 random(3);
    const ArticleInput article = driftingArticle(random);
    EXPECT_EQ(ratingsOf({std::nullopt, article.body})[0], ratingsOf(article)[0]);
    EXPECT_EQ(ratingsOf({article.headline, std::nullopt})[1], ratingsOf(article)[1]);
}

TEST_F(NetworksTest, AFileGivesTheSameRatingsOrIsRefused)
{
    const std::string bytes = networks().fileBytes();
    std::mt19937 random(4);
    const ArticleInput article = driftingArticle(random);
    EXPECT_EQ(ratingsOf(article, Networks::fromBytes(bytes)), ratingsOf(article));

    for (const std::size_t size : {std::size_t(0), std::size_t(5), std::size_t(100), bytes.size() - 1})
        EXPECT_THROW(Networks::fromBytes(bytes.substr(0, size)), std::runtime_error);
}
