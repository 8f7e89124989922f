#pragma once

#include "app/cli/command.h"
#include "core/training/corpus.h"

namespace copydesk::cli {

inline void addCorpusOptions(CLI::App &command, Corpus::Files &files)
{
    command
        .add_option("--articles", files.articles, "A table of id, title and body, and perhaps type and fold")
        ->required()
        ->type_name("FILE");
    command.add_option("--ratings", files.ratings, "A table of article_id, rater and the 15 measures")
        ->required()
        ->type_name("FILE");
    command
        .add_option("--unrated", files.unrated, "More articles, to learn and test the response to edits on")
        ->type_name("FILE");
    command
        .add_option("--headline-pairs", files.headlinePairs,
                    "A table of winner and loser, from headline tests")
        ->type_name("FILE");
}

} // namespace copydesk::cli
