#pragma once

#include "core/text/prose.h"
#include "models/rows.h"

#include <vector>

/// What an uncased encoder of single sentences misses, as numbers. Nothing here sees layout or links.
/// A trained model depends on the order and meaning of these: raise FeatureVersion with any change.
namespace copydesk {

inline constexpr int FeatureVersion = 1;
using Features = std::vector<float>;

/// The make-up of one sentence: length, capitals, punctuation, quotation and kinds of word.
Features surfaceFeatures(const Prose &prose, const Sentence &sentence);

/// A row for each passage: how it ties to the others through shared words, names and repeated phrases.
models::Rows<float> cohesionFeatures(const Prose &body);

/// A row for each passage: the words, sources, figures and names that it adds. Words come first. What
/// has been said before is not counted, so repeating a paragraph earns nothing.
models::Rows<float> substanceCounts(const Prose &body);

/// Of the whole body: repetition, variety and readability.
Features bodyFeatures(const Prose &body);

Features headlineFeatures(const Prose &headline);

/// How much of the headline the body takes up, and how soon.
Features deliveryFeatures(const Prose &headline, const Prose &body);

/// A list of features from numbers of any type.
template <typename... Numbers>
Features featureList(Numbers... numbers)
{
    return {static_cast<float>(numbers)...};
}

/// 0 when there is no whole.
template <typename Part, typename Whole>
double shareOf(Part part, Whole whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace copydesk
