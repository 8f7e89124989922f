#pragma once

#include "core/assessment/assessment.h"

/// An assessment in words, the same in the window, the report and the terminal.
namespace copydesk {

/// How many pieces of advice are put to the editor.
inline constexpr std::size_t AdviceShown = 3;

QString scoreText(double score);                 ///< "3.4"
QString rangeText(const Estimate &estimate);     ///< "2.8–4.0"
QString signedText(double change, int decimals); ///< "+0.25", "−0.10" or "0.00"
QString percentText(double share);               ///< "62%"
QString durationText(double seconds);            ///< "45 s" or "2 min"
QString countText(qint64 count, const QString &singular, const QString &plural); ///< "1,204 words"

/// "news stories of 300–599 words"
QString peersText(const Peers &peers);

/// "Scores higher than 62% of news stories of 300–599 words."
QString standingText(const Peers &peers, double quality);

/// "3.1–4.5 · higher than 62% · every step connects", or what the aspect needs in order to be scored.
QString meaningText(const Assessment &assessment, const MeasureInfo &aspect);

/// "+0.3", or nothing if the score as shown has not moved.
QString changeText(const Assessment &now, const Assessment &before, Measure measure);

/// "412 words · 19 sentences · reading grade 11"
QString extentText(const Assessment &assessment);

QString adviceQuestion();
QString adviceDetail(const Advice &advice, const std::vector<Finding> &findings);
QString noAdviceText();

/// "Read for longer than similar stories", or the typical time when there are no peers.
QString dwellVerdict(const DwellHistogram &dwell, const std::optional<Peers> &peers);
/// The same against others, from the difference in q.
QString dwellComparison(double difference, const QString &others);
QString dwellCaveat(const Assessment &assessment);

} // namespace copydesk
