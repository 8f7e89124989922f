#pragma once

#include "core/dwell/general_dwell.h"
#include "core/progress.h"
#include "core/training/corpus.h"
#include "core/training/edits.h"

namespace copydesk {

/// A corpus as the networks see it, encoded once for all the folds. It refers to the corpus.
struct Examples {
    struct Edited {
        const Edit *edit = nullptr;
        models::ArticleInput input;
        std::vector<int> origins; ///< As in models::FlowExample.
    };

    struct Story {
        const CorpusArticle *source = nullptr;
        models::ArticleInput input;
        int words = 0;
        std::array<double, 7> readability{};
        GeneralDwell::Inputs dwellInputs;
        std::vector<Edited> edited;

        bool isRated() const { return !source->ratings.empty(); }
    };

    struct Headlines {
        models::ArticleInput winner;
        models::ArticleInput loser;
        int fold = 0;
    };

    std::vector<Story> stories; ///< The articles whose body can be scored.
    std::vector<Headlines> headlinePairs;

    /// The same corpus always gives the same examples.
    static Examples from(const Corpus &corpus, SentenceEncoder &encoder, const Progress &progress);
};

} // namespace copydesk
