// For glmnet_peer.R. Reads rows of 15 mean ratings, fits the study's GLM as often as its argument says,
// and prints the milliseconds of wall time and of CPU for one fit, and the cross-validated RMSE.

#include "core/study/ratings_glm.h"

#include <chrono>
#include <ctime>
#include <iostream>

using namespace copydesk;

int main(int argc, char **argv)
{
    const int repeats = argc > 1 ? std::max(1, std::atoi(argv[1])) : 1;
    StudyCorpus corpus;
    for (StudiedText text; std::cin >> std::ws && !std::cin.eof() && !std::cin.fail();
         corpus.push_back(text)) {
        for (double &rating : text.means)
            std::cin >> rating;
        text.fold = static_cast<int>(corpus.size() % StudyFolds);
    }

    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpuAtStart = std::clock();
    RatingsGlm glm;
    for (int run = 0; run < repeats; ++run)
        glm = RatingsGlm::fit(textsOutsideFold(corpus, {}));
    const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
    const double cpu = 1000.0 * static_cast<double>(std::clock() - cpuAtStart) / CLOCKS_PER_SEC;
    std::cout << wall.count() / repeats << ' ' << cpu / repeats << ' '
              << glm.validation.rmse[glm.validation.best] << '\n';
}
