#pragma once

#include "core/text/article.h"
#include "core/text/prose.h"
#include "models/aspects/article_input.h"

namespace copydesk {

class SentenceEncoder;

/// A shorter body is not scored.
inline constexpr int FewestScoredWords = 20;

/// An article as the models see it. `input` lacks a part that cannot be scored, and a warning says why.
struct Reading {
    Prose headline;
    Prose body;
    int words = 0;
    int sentences = 0;
    models::ArticleInput input;
    QStringList warnings;
};

/// One for each article. None depends on the others.
std::vector<Reading> readArticles(std::span<const Article> articles, SentenceEncoder &encoder);

/// Of an article with a headline and a body, in which every sentence's vector is `width` zeros.
models::ArticleInput trialInput(std::size_t width);

} // namespace copydesk
