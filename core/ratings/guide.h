#pragma once

#include "core/ratings/marks.h"
#include "core/text/article.h"

#include <vector>

/// What raters are taught. Each scale's question and anchors are in core/measures.
namespace copydesk {

/// The part of the rubric that holds for every scale.
QString ratingStandard();

/// The rubric's words for a measure, which say more than its short form where there is room.
QString guideQuestion(const MeasureInfo &measure);

/// A sample article with reference marks, which are model-labelled, and the reason for each.
struct PracticeArticle {
    Article article;
    Marks reference;
    PerMeasure<QString> reasons;

    /// How a rater's marks compare, in a sentence or two.
    QString verdictOn(const Marks &marks) const;
    /// The measures, with those furthest from the reference first.
    std::vector<Measure> byDifference(const Marks &marks) const;
};

const std::vector<PracticeArticle> &practiceArticles();

} // namespace copydesk
