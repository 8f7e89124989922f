#include "core/statistics/bootstrap.h"
#include "core/statistics/statistics.h"
#include "core/study/tables.h"

#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// One rater's marks less their colleagues', for each article that they share.
struct RaterGaps {
    qint64 rated = 0;
    std::vector<double> merits;
    std::vector<double> quality;
};

/// NaN unless this rater and another both judged the measure.
double gapToOthers(const RatedText &text, const RatedText::Rating &own, Measure measure)
{
    std::vector<double> others;
    for (const RatedText::Rating &rating : text.ratings) {
        if (&rating != &own)
            others.push_back(rating.marks[measure]);
    }
    return own.marks[measure] - mean(knownOf(others));
}

std::map<QString, RaterGaps> gapsByRater(const StudyCorpus &corpus)
{
    std::map<QString, RaterGaps> raters;
    for (const StudiedText &text : corpus) {
        for (const RatedText::Rating &rating : text.rated.ratings) {
            std::vector<double> gaps;
            for (const MeasureInfo &measure : measures()) {
                if (measure.role == MeasureRole::Merit)
                    gaps.push_back(gapToOthers(text.rated, rating, measure.id));
            }
            RaterGaps &rater = raters[rating.rater];
            ++rater.rated;
            rater.merits.push_back(mean(knownOf(gaps)));
            rater.quality.push_back(gapToOthers(text.rated, rating, Measure::Quality));
        }
    }
    return raters;
}

QString leniencyText(const Interval &leniency)
{
    if (std::isnan(leniency.value))
        return u"no shared articles"_s;
    if (std::isnan(leniency.low))
        return u"needs more shared articles"_s;
    if ((leniency.low <= 0 && leniency.high >= 0) || std::abs(leniency.value) < 0.05)
        return u"no clear difference"_s;
    const QString points = QString::number(std::abs(leniency.value), 'f', 1);
    return u"rates %1 %2"_s.arg(points == u"1.0" ? u"one point"_s : points + u" points"_s,
                                leniency.value > 0 ? u"higher"_s : u"lower"_s);
}

/// They give the chart a scale, without which a trifle would look large.
Chart withHalfPointLines(Chart chart)
{
    const auto end = static_cast<double>(chart.categories.size()) - 0.5;
    chart.series.push_back({u"Half a point"_s,
                            Chart::Mark::Line,
                            Chart::Tone::Reference,
                            {-0.5, end, NAN, -0.5, end},
                            {-0.5, -0.5, NAN, 0.5, 0.5}});
    return chart;
}

} // namespace

void addLeniency(Report &report, const StudyCorpus &corpus)
{
    Report::Section section{
        u"Leniency"_s,
        u"Each rater's marks less those of the others who rated the same articles, over quality and the aspects where more is better."_s,
        {u"Rater"_s, u"Rated"_s, u"Shared"_s, u"Leniency"_s, u"95% from"_s, u"95% to"_s, u"On quality"_s,
         u"Against the others"_s}};
    Chart chart{.title = u"Who marks higher than colleagues"_s,
                .yLabel = u"Points, with a 95% interval"_s,
                .axis = Chart::Axis::Categories,
                .series = {{u"Leniency"_s}}};
    QJsonObject json;
    for (const auto &[rater, gaps] : gapsByRater(corpus)) {
        const std::vector<double> shared = knownOf(gaps.merits);
        const Interval leniency = bootstrapMean(shared);
        const double onQuality = mean(knownOf(gaps.quality));
        section.rows += Cells{rater,
                              Cell::count(gaps.rated),
                              Cell::count(std::ssize(shared)),
                              signedCell(leniency.value, 2),
                              signedCell(leniency.low, 2),
                              signedCell(leniency.high, 2),
                              signedCell(onQuality, 2),
                              leniencyText(leniency)};
        json[rater] = QJsonObject{{u"leniency"_s, figureJson(leniency.value)},
                                  {u"low"_s, figureJson(leniency.low)},
                                  {u"high"_s, figureJson(leniency.high)},
                                  {u"quality"_s, figureJson(onQuality)},
                                  {u"rated"_s, gaps.rated},
                                  {u"shared_articles"_s, static_cast<qint64>(shared.size())}};
        if (!shared.empty()) {
            chart.series[0].add(static_cast<double>(chart.categories.size()), leniency.value, leniency.low,
                                leniency.high);
            chart.categories += rater;
        }
    }
    if (chart.categories.isEmpty())
        section.note = u"Raters can be compared once two of them have rated the same articles."_s;
    else
        section.charts = {withHalfPointLines(chart)};
    report.figures[u"leniency"] = json;
    report.sections.push_back(section);
}

} // namespace copydesk
