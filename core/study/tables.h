#pragma once

#include "core/report/report.h"
#include "core/study/corpus.h"

namespace copydesk {

/// How well raters' ratings of the aspects predict their rating of quality, out of fold.
struct GlmFindings {
    QString shortfall;  ///< Why there is no GLM, or nothing.
    StudyCorpus corpus; ///< The texts with a quality rating, in folds of their own.
    std::vector<double> predicted;
    double rmse = NAN;
    qint64 articlesNeeded = 0;
    QStringList strongest; ///< The aspects with the largest coefficients.
};

// Each of these adds its sections and figures to the report, or says how many more ratings it needs.

/// Returns the summary's sentence on agreement.
QString addAgreement(Report &report, const StudyCorpus &corpus);
void addLeniency(Report &report, const StudyCorpus &corpus);
void addCorpusStatistics(Report &report, const StudyCorpus &corpus);                   // Table 1
void addCorrelations(Report &report, const StudyCorpus &corpus);                       // Table 2
GlmFindings addGlm(Report &report, const StudyCorpus &corpus);                         // Table 3
void addLeaveOneOut(Report &report, const GlmFindings &glm, const Progress &progress); // Table 4
void addBaselines(Report &report, const GlmFindings &glm, const Progress &progress);   // Tables 5 and 6
/// QualityRec's appendix A.4. It adds nothing if the library has no dwell.
void addDwell(Report &report, Database &database, const StudyCorpus &corpus);

/// A chart with these measures down its side.
Chart chartOfMeasures(const QString &title, const QString &valueLabel, std::span<const MeasureInfo> shown);

/// With no minus on what rounds to zero.
Cell signedCell(double value, int decimals);

/// "12.5%", which exports as 0.125.
Cell shareCell(double share);

/// Null for NaN.
QJsonValue figureJson(double value);

} // namespace copydesk
