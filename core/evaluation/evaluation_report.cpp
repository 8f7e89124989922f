#include "core/evaluation/evaluation_report.h"

#include "core/assessment/phrasing.h"
#include "core/json.h"
#include "core/text_table.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString figure(double value, int decimals)
{
    return std::isnan(value) ? u"–"_s : QString::number(value, 'f', decimals);
}

QString percent(double share)
{
    return std::isnan(share) ? u"–"_s : figure(100 * share, 1) + u'%';
}

QString accuracyTable(const Evaluation &evaluation)
{
    const auto &predictors = evaluation.predictors;
    QStringList header{u"measure"_s, u"RMSE of the mean"_s, u"RMSE of Copydesk"_s};
    QStringList average{u"average of the aspects"_s, {}, {}};
    for (const auto &predictor : std::span(predictors).subspan(1)) {
        header += QString(predictor.key).replace(u'_', u' ');
        average += percent(evaluation.meanAspectGain(predictor));
    }
    QList<QStringList> rows{header << u"in 80% range"_s};
    for (const MeasureInfo &measure : measures()) {
        if (measure.id == Measure::Quality)
            rows += average;
        QStringList row{measure.key, figure(predictors.front().rmse[measure.id], 3),
                        figure(predictors.back().rmse[measure.id], 3)};
        for (const auto &predictor : std::span(predictors).subspan(1))
            row += percent(evaluation.gain(predictor, measure.id));
        rows += row << percent(evaluation.coverage[measure.id]);
    }
    return textTable(rows);
}

QString editTables(const Evaluation &evaluation)
{
    QList<QStringList> harmful{{u"edit"_s, u"articles"_s, u"aspect"_s, u"lowered in"_s, u"mean change"_s,
                                u"quality not raised in"_s, u"quality"_s}};
    QList<QStringList> harmless{{u"edit"_s, u"articles"_s, u"quality: mean change"_s, u"mean size"_s,
                                 u"any score: 99th percentile"_s}};
    for (const auto &response : evaluation.edits) {
        const QStringList start{response.edit->key, QString::number(response.articles)};
        if (response.edit->isHarmless())
            harmless += start
                        + QStringList{figure(response.meanQualityChange, 3),
                                      figure(response.meanQualityShift, 3), figure(response.largestShift, 2)};
        else
            harmful += start
                       + QStringList{infoOf(response.edit->watched).key, percent(response.shareLowered),
                                     figure(response.meanChange, 2), percent(response.shareQualityNotRaised),
                                     figure(response.meanQualityChange, 2)};
    }
    return u"Edits that should lower a score:\n\n%1\nEdits that should not matter:\n\n%2"_s.arg(
        textTable(harmful), textTable(harmless));
}

QString agreementTable(const Evaluation &evaluation)
{
    QList<QStringList> rows{{u"set"_s, u"people's label"_s, u"aspect"_s, u"scored"_s, u"Spearman"_s}};
    for (const auto &agreement : evaluation.agreements) {
        rows += {agreement.set, agreement.label, infoOf(agreement.measure).key,
                 u"%1 of %2"_s.arg(agreement.scored).arg(agreement.total), figure(agreement.spearman, 2)};
    }
    return textTable(rows);
}

template <typename ValueOf>
QJsonObject byMeasure(ValueOf valueOf)
{
    QJsonObject json;
    for (const MeasureInfo &measure : measures())
        json[measure.key] = rounded(valueOf(measure.id));
    return json;
}

} // namespace

QString toText(const Evaluation &evaluation)
{
    QString text =
        u"%1, %2. Percentages say how far RMSE falls below that of guessing the mean.\n\n%3\n"_s.arg(
            countText(evaluation.articles, u"rated article"_s, u"rated articles"_s),
            evaluation.isCrossValidated
                ? u"each scored by a model that never saw its fold"_s
                : u"scored by the given model, which flatters it if it learned from them"_s,
            accuracyTable(evaluation));
    if (!std::isnan(evaluation.typeAccuracy))
        text += u"The story type is right for %1.\n\n"_s.arg(percent(evaluation.typeAccuracy));
    if (evaluation.headlinePairs > 0)
        text += u"Attractiveness picks the winner of %1 of %2 headline pairs.\n\n"_s
                    .arg(percent(evaluation.headlineAccuracy))
                    .arg(evaluation.headlinePairs);
    text += editTables(evaluation);
    if (!evaluation.agreements.empty())
        text += u"\nAgreement with people:\n\n"_s + agreementTable(evaluation);
    return text;
}

QJsonObject toJson(const Evaluation &evaluation)
{
    QJsonObject predictors;
    for (const auto &predictor : evaluation.predictors) {
        predictors[predictor.key] = QJsonObject{
            {u"rmse"_s, byMeasure([&](Measure measure) { return predictor.rmse[measure]; })},
            {u"gain"_s, byMeasure([&](Measure measure) { return evaluation.gain(predictor, measure); })},
            {u"mean_aspect_gain"_s, rounded(evaluation.meanAspectGain(predictor))},
        };
    }
    const auto editJson = [](const Evaluation::EditResponse &response) {
        return QJsonObject{{u"edit"_s, response.edit->key},
                           {u"measure"_s, infoOf(response.edit->watched).key},
                           {u"articles"_s, response.articles},
                           {u"share_lowered"_s, rounded(response.shareLowered)},
                           {u"mean_change"_s, rounded(response.meanChange)},
                           {u"share_quality_not_raised"_s, rounded(response.shareQualityNotRaised)},
                           {u"mean_quality_change"_s, rounded(response.meanQualityChange)},
                           {u"mean_quality_shift"_s, rounded(response.meanQualityShift)},
                           {u"largest_shift_p99"_s, rounded(response.largestShift)}};
    };
    const auto agreementJson = [](const Evaluation::Agreement &agreement) {
        return QJsonObject{{u"set"_s, agreement.set},
                           {u"label"_s, agreement.label},
                           {u"measure"_s, infoOf(agreement.measure).key},
                           {u"scored"_s, agreement.scored},
                           {u"total"_s, agreement.total},
                           {u"spearman"_s, rounded(agreement.spearman)}};
    };
    return {
        {u"articles"_s, evaluation.articles},
        {u"cross_validated"_s, evaluation.isCrossValidated},
        {u"predictors"_s, predictors},
        {u"coverage"_s, byMeasure([&](Measure measure) { return evaluation.coverage[measure]; })},
        {u"type_accuracy"_s, rounded(evaluation.typeAccuracy)},
        {u"headline_pairs"_s, QJsonObject{{u"pairs"_s, evaluation.headlinePairs},
                                          {u"accuracy"_s, rounded(evaluation.headlineAccuracy)}}},
        {u"edits"_s, jsonArray(evaluation.edits, editJson)},
        {u"agreement_with_people"_s, jsonArray(evaluation.agreements, agreementJson)},
    };
}

} // namespace copydesk
