#pragma once

#include "core/dwell/dwell_histogram.h"
#include "core/measures/measures.h"
#include "core/measures/story_type.h"
#include "core/statistics/score_distribution.h"
#include "core/text/span.h"

#include <QStringList>

#include <vector>

namespace copydesk {

/// A score from 1 to 5, and the range that holds four in five of the ratings that people would give.
struct Estimate {
    double score = 0;
    double low = 0;
    double high = 0;
};

/// A passage worth a second look.
struct Finding {
    QString rule;
    Measure aspect = Measure::Fluency;
    Span span; ///< UTF-16 units into the body.
    QString message;
    QString key; ///< The same for as long as the passage keeps its words, wherever it moves.
};

/// A change to the draft: all the findings of one rule.
struct Advice {
    QString rule;
    Measure aspect = Measure::Fluency;
    QString action;
    double gain = 0; ///< In points of editorial quality, if the aspect rose by what is within reach.
};

/// The articles that a draft is compared with: those of its type and about its length.
struct Peers {
    std::optional<StoryType> type; ///< Absent when the model knows too few of that type.
    int fewestWords = 0;
    int mostWords = 0;
    int count = 0;
    PerMeasure<ScoreDistribution> scores{};
    double dwellQ = 0; ///< Their mean estimate.
};

/// All that Copydesk says about an article. What the text cannot support is absent, with a warning.
struct Assessment {
    int words = 0;
    int sentences = 0;
    PerMeasure<std::optional<Estimate>> scores{};
    PerMeasure<double> effects{}; ///< What each aspect adds to quality, against the average article.
    std::optional<StoryType> type;
    std::optional<DwellHistogram> dwell;
    QString dwellBasis; ///< What a library's own estimate was fitted on. Empty for the general one.
    std::optional<Peers> peers;
    std::vector<std::pair<QString, double>> readability; ///< The seven indices, by key.
    std::vector<Finding> findings;                       ///< In the order of the text.
    std::vector<Advice> advice;                          ///< Most to gain first.
    QStringList warnings;

    const std::optional<Estimate> &quality() const { return scores[Measure::Quality]; }
};

} // namespace copydesk
