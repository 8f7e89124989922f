#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace copydesk {

/// The 14 aspects of Arapakis et al., in the rubric's order, then overall quality.
enum class Measure : std::uint8_t {
    Fluency,
    Conciseness,
    Descriptiveness,
    Novelty,
    Completeness,
    Referencing,
    Formality,
    Richness,
    Attractiveness,
    Technicality,
    Popularity,
    Subjectivity,
    Sentimentality,
    Polarity,
    Quality,
};

inline constexpr std::size_t AspectCount = 14;
inline constexpr std::size_t MeasureCount = 15;
inline constexpr double LowestRating = 1;
inline constexpr double HighestRating = 5;

enum class AspectGroup : std::uint8_t { Readability, Informativeness, Style, Topic, Sentiment, Overall };

enum class MeasureRole : std::uint8_t {
    Merit,   ///< More is better.
    Context, ///< Describes the piece, and may explain its quality.
    Tone,    ///< Describes the piece, and is kept out of its quality.
};

/// What a measure's score is made from.
enum class Reads : std::uint8_t {
    Body,
    Whole, ///< The body, and the headline if there is one.
    Both,  ///< The headline against the body.
    Headline,
};

struct MeasureInfo {
    Measure id;
    QString key; ///< In JSON, tables and options.
    QString name;
    AspectGroup group;
    MeasureRole role;
    Reads reads;
    QString question;
    std::array<QString, 5> anchors; ///< What 1 to 5 stand for. The rubric defines 1, 3 and 5.

    /// The anchor that is nearest to a score.
    const QString &anchorFor(double score) const;
};

/// One value for each measure.
template <typename Value>
struct PerMeasure : std::array<Value, MeasureCount> {
    Value &operator[](Measure measure) { return this->at(static_cast<std::size_t>(measure)); }
    const Value &operator[](Measure measure) const { return this->at(static_cast<std::size_t>(measure)); }
};

/// The table from which forms, columns, plots and JSON keys derive.
std::span<const MeasureInfo> measures();
std::span<const MeasureInfo> aspects();
const MeasureInfo &infoOf(Measure measure);
std::optional<Measure> measureWithKey(const QString &key);
QString nameOf(AspectGroup group);

} // namespace copydesk
