#pragma once

#include "core/measures/story_type.h"
#include "core/scoring/quality_glm.h"
#include "core/text/article.h"

#include <QSet>

namespace copydesk {

struct CorpusArticle {
    Article article;
    std::optional<StoryType> type;
    int fold = 0;
    std::vector<Scores> ratings; ///< One for each rater. Empty for an unrated article.

    /// NaN where nobody could judge.
    Scores meanRatings() const;
};

/// Two headlines for one story, of which readers clicked the first more.
struct HeadlinePair {
    QString winner;
    QString loser;
    int fold = 0;
};

/// What a model is trained or measured on.
struct Corpus {
    struct Files {
        QString articles;
        QString ratings;
        QString unrated;       ///< Optional.
        QString headlinePairs; ///< Optional.
    };

    std::vector<CorpusArticle> articles;
    std::vector<HeadlinePair> headlinePairs;
    QSet<QString> raters;

    /// Articles keep the folds of their file, or are dealt into five. Throws Error.
    static Corpus read(const Files &files);

    /// Those that have rated articles, ascending.
    std::vector<int> folds() const;

    /// Whose ratings these are, in one line.
    QString provenance() const;
};

} // namespace copydesk
