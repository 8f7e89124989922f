#include "core/study/ratings_glm.h"

#include "core/statistics/statistics.h"

namespace copydesk {

RatingsGlm RatingsGlm::fit(std::span<const StudiedText *const> texts, std::optional<Measure> without)
{
    RatingsGlm glm;
    models::Matrix x(texts.size(), AspectCount);
    std::vector<double> known;
    for (const MeasureInfo &aspect : aspects()) {
        known.clear();
        for (const StudiedText *text : texts) {
            if (!std::isnan(text->means[aspect.id]))
                known.push_back(text->means[aspect.id]);
        }
        // A column of zeros gets a coefficient of zero.
        if (known.empty() || aspect.id == without)
            continue;
        const double centre = glm.means[aspect.id] = mean(known);
        double squares = 0;
        for (std::size_t row = 0; row < texts.size(); ++row) {
            const double rating = texts[row]->means[aspect.id];
            const double value = x[row][static_cast<std::size_t>(aspect.id)] =
                std::isnan(rating) ? centre : rating;
            squares += (value - centre) * (value - centre);
        }
        glm.spreads[aspect.id] = std::sqrt(squares / static_cast<double>(texts.size()));
    }

    std::vector<double> quality(texts.size());
    std::vector<int> folds(texts.size());
    std::ranges::transform(texts, quality.begin(),
                           [](const StudiedText *text) { return text->means[Measure::Quality]; });
    std::ranges::transform(texts, folds.begin(), &StudiedText::fold);
    glm.means[Measure::Quality] = mean(quality);
    glm.validation = models::ElasticNet{.standardisesResponse = true}.crossValidate(x, quality, folds);
    return glm;
}

double RatingsGlm::predict(const Scores &ratings) const
{
    Scores filled{};
    std::ranges::transform(ratings, means, filled.begin(),
                           [](double rating, double usual) { return std::isnan(rating) ? usual : rating; });
    return validation.bestFit().predict(filled);
}

double RatingsGlm::standardised(Measure aspect, std::size_t step) const
{
    return validation.path[step].coefficients[static_cast<std::size_t>(aspect)] * spreads[aspect];
}

std::vector<const StudiedText *> textsOutsideFold(const StudyCorpus &corpus, std::optional<int> fold)
{
    std::vector<const StudiedText *> texts;
    for (const StudiedText &text : corpus) {
        if (text.fold != fold)
            texts.push_back(&text);
    }
    return texts;
}

std::vector<double> qualityOutOfFold(const StudyCorpus &corpus, std::optional<Measure> without)
{
    std::vector<double> predicted(corpus.size());
    for (int fold = 0; fold < StudyFolds; ++fold) {
        const RatingsGlm glm = RatingsGlm::fit(textsOutsideFold(corpus, fold), without);
        for (std::size_t index = 0; index < corpus.size(); ++index) {
            if (corpus[index].fold == fold)
                predicted[index] = glm.predict(corpus[index].means);
        }
    }
    return predicted;
}

} // namespace copydesk
