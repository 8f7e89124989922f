// Copydesk's side of `qualityrec.py speed`:  recommender_bench ENCODER_FOLDER CASE.json STEPS

#include "models/recommender/recommender.h"
#include "tests/models/recommender_case.h"

#include <ctime>
#include <iostream>
#include <malloc.h>

using namespace copydesk::models;

namespace {

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

nlohmann::json ratesOf(const char *encoderFolder, RecommenderCase log, std::size_t steps)
{
    constexpr std::size_t ImpressionsPerStep = 21; // Of 32 clicks.
    log.settings.epochs = 1;
    const auto first =
        std::span(log.impressions).first(std::min(log.impressions.size(), (steps + 1) * ImpressionsPerStep));

    // A step is reported between its forward and backward passes, so the clock runs from report to report.
    double start = 0;
    double end = 0;
    double learned = 0;
    const auto model = Recommender::train(
        log.settings, log.articles, first, encoderFolder, [&](const Recommender::Step &step) {
            if (step.done < step.total) { // The last batch may be short.
                (step.done == 1 ? start : end) = processorSeconds();
                learned += step.done == 1 ? 0 : static_cast<double>(step.impressions);
            }
        });

    const double matchStart = processorSeconds();
    const Matching matching = model.match(log.articles, log.impressions);
    double sum = 0;
    for (std::size_t index = 0; index < log.impressions.size(); ++index) {
        for (const auto *list : {&log.impressions[index].clicked, &log.impressions[index].ignored}) {
            for (const std::int32_t article : *list)
                sum += matching.score(index, article);
        }
    }
    return {{"train", learned / (end - start)},
            {"evaluate", static_cast<double>(log.impressions.size()) / (processorSeconds() - matchStart)},
            {"sum_of_scores", sum}};
}

} // namespace

int main(int argc, char **argv)
try {
    if (argc != 4) {
        std::cerr << "Usage: recommender_bench ENCODER_FOLDER CASE.json STEPS\n";
        return EXIT_FAILURE;
    }
    // As copydesk-cli does.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    std::cout << ratesOf(argv[1], RecommenderCase(argv[2]), std::stoul(argv[3])) << '\n';
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return EXIT_FAILURE;
}
