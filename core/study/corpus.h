#pragma once

#include "core/evaluation/baselines.h"
#include "core/ratings/rated_texts.h"

namespace copydesk {

/// The paper's ten folds.
inline constexpr int StudyFolds = 10;

/// A rated text, with all that a study needs to know of it.
struct StudiedText {
    /// Table 1's counts, of the body.
    struct Extent {
        int characters = 0;
        int words = 0;
        int uniqueWords = 0;
        int names = 0;
        int sentences = 0;
    };

    RatedText rated;
    Scores means{};
    int fold = 0; ///< The same for all versions of an article.
    Article article;
    Extent extent;
    std::array<double, 7> readability{};
};

using StudyCorpus = std::vector<StudiedText>;

/// Throws Error.
StudyCorpus readStudyCorpus(Database &database, const std::vector<RatedText> &rated,
                            const Progress &progress);

/// Each text's mean rating of one measure, or NaN.
std::vector<double> meansOf(const StudyCorpus &corpus, Measure measure);

/// Deals articles evenly into the folds, in an order that depends only on their ids.
void dealIntoFolds(StudyCorpus &corpus);

/// "Needs 12 more articles with a quality rating: the library has 18 of 30.", or nothing if there are enough.
QString shortfallText(std::size_t have, std::size_t need, const QString &ofWhat);

} // namespace copydesk
