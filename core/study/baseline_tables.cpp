#include "core/study/tables.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct BaselineErrors {
    QString key;
    QString name;
    Scores rmse{};
};

/// The mean first.
std::vector<BaselineErrors> baselineErrors(const StudyCorpus &corpus, const Progress &progress)
{
    const QStringList names{u"Mean"_s, u"Length"_s, u"Readability"_s, u"Bag of words"_s};
    std::vector<BaselineStory> stories;
    stories.reserve(corpus.size());
    for (const StudiedText &text : corpus)
        stories.push_back({&text.article, text.extent.words, text.readability, text.means, text.fold});
    std::vector<BaselineErrors> errors;
    for (const Baseline &baseline : runBaselines(stories, progress))
        errors.push_back({baseline.key, names.at(std::ssize(errors)), rmseOf(baseline.scores, stories)});
    return errors;
}

void fillQualityBaselines(Report::Section &section, std::span<const BaselineErrors> baselines,
                          double glmError)
{
    section.note = u"How much of quality the 14 aspects explain (the paper's Table 5). The GLM is given "
                   u"raters' aspect ratings, "
                   "so its error is not one that a scorer of text could be expected to reach."_s;
    section.header = {u"Method"_s, u"Is given"_s, u"RMSE"_s, u"GLM's RRSE"_s};
    Chart chart{.title = u"Error in quality"_s,
                .yLabel = u"RMSE on articles left out"_s,
                .axis = Chart::Axis::Categories,
                .series = {{u"RMSE"_s}}};
    const auto add = [&](const QString &method, const QString &given, double rmse, double gain) {
        section.rows += Cells{method, given, {rmse, 4}, shareCell(gain)};
        chart.series[0].add(static_cast<double>(chart.categories.size()), rmse);
        chart.categories += method;
    };
    for (const BaselineErrors &baseline : baselines) {
        const double rmse = baseline.rmse[Measure::Quality];
        if (baseline.key == u"mean" || baseline.key == u"readability")
            add(baseline.name, baseline.key == u"mean" ? u"nothing"_s : u"seven readability indices"_s, rmse,
                1 - glmError / rmse);
    }
    add(u"GLM on ratings"_s, u"raters' aspect ratings"_s, glmError, NAN);
    section.charts = {chart};
}

void fillTextBaselines(Report::Section &section, std::span<const BaselineErrors> baselines)
{
    section.note = u"RMSE of each measure, predicted from the text alone by simple means, on articles left "
                   u"out (the paper's Table 6). "
                   "The paper's best beat guessing the mean by 4% on average."_s;
    section.header = {u"Measure"_s};
    Chart chart = chartOfMeasures(u"Gain over guessing the mean"_s, u"RRSE (%)"_s, measures());
    for (const MeasureInfo &measure : measures())
        section.rows += Cells{measure.name};
    for (const BaselineErrors &baseline : baselines) {
        section.header += baseline.name;
        Chart::Series gains{baseline.name};
        for (qsizetype row = 0; const MeasureInfo &measure : measures()) {
            gains.add(static_cast<double>(row),
                      100 * (1 - baseline.rmse[measure.id] / baselines.front().rmse[measure.id]));
            section.rows[row++] += Cell(baseline.rmse[measure.id], 4);
        }
        if (&baseline != &baselines.front())
            chart.series.push_back(gains);
    }
    section.charts = {chart};
}

} // namespace

void addBaselines(Report &report, const GlmFindings &glm, const Progress &progress)
{
    Report::Section ofQuality{u"Aspects against baselines"_s, glm.shortfall};
    Report::Section ofText{u"Baselines from text"_s, glm.shortfall};
    QJsonObject json;
    if (glm.shortfall.isEmpty()) {
        const std::vector<BaselineErrors> baselines = baselineErrors(glm.corpus, progress);
        fillQualityBaselines(ofQuality, baselines, glm.rmse);
        fillTextBaselines(ofText, baselines);
        for (const MeasureInfo &measure : measures()) {
            QJsonObject errors;
            for (const BaselineErrors &baseline : baselines)
                errors[baseline.key] = figureJson(baseline.rmse[measure.id]);
            json[measure.key] = errors;
        }
    }
    report.figures[u"baselines"] = json.isEmpty() ? QJsonValue() : json;
    report.sections.insert(report.sections.end(), {ofQuality, ofText});
}

} // namespace copydesk
