#pragma once

#include "core/ratings/rated_texts.h"
#include "core/scoring/library_scoring.h"
#include "core/training/train_model.h"

namespace copydesk {

/// Without its text. An adjudicated value stands in for each rater's.
CorpusArticle corpusArticleOf(const RatedText &text);
Corpus corpusOf(const std::vector<RatedText> &texts);

/// Trains a whole aspect network on the rated texts, and on edits of them and of unrated ones that are
/// not held out. From the base model come the story types, and the flow network, which learns from no
/// rating and whose summaries the library's other models read. `reader` must summarise as it does.
Model trainOnLibrary(Database &database, LibraryScorer &reader, const std::vector<RatedText> &learned,
                     const Model &base, EncoderSetup setup, TrainingRun run);

} // namespace copydesk
