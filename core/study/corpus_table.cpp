#include "core/statistics/statistics.h"
#include "core/study/tables.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct QualityBand {
    QString key;
    QString name;
    std::vector<const StudiedText *> texts;

    std::vector<double> counts(int StudiedText::Extent::*count) const
    {
        std::vector<double> values;
        values.reserve(texts.size());
        for (const StudiedText *text : texts)
            values.push_back(text->extent.*count);
        return values;
    }
};

struct ExtentRow {
    QString key;
    QString name;
    int StudiedText::Extent::*count;
};

/// The paper's bands are of whole marks, so a mean is rounded to one, halves up.
std::vector<QualityBand> qualityBands(const StudyCorpus &corpus)
{
    std::vector<QualityBand> bands{
        {u"all"_s, u"All"_s}, {u"high"_s, u"High"_s}, {u"medium"_s, u"Medium"_s}, {u"low"_s, u"Low"_s}};
    for (const StudiedText &text : corpus) {
        bands[0].texts.push_back(&text);
        if (const double quality = text.means[Measure::Quality]; !std::isnan(quality))
            bands[5 - std::clamp(std::lround(quality), 2L, 4L)].texts.push_back(&text);
    }
    return bands;
}

Chart qualityHistogram(const StudyCorpus &corpus)
{
    Chart::Series bars{u"Articles"_s};
    for (int mark = 1; mark <= HighestRating; ++mark)
        bars.add(mark, 0);
    for (const double quality : knownOf(meansOf(corpus, Measure::Quality)))
        ++bars.y.at(std::lround(quality - LowestRating));
    return {.title = u"How quality was rated"_s,
            .xLabel = u"Quality"_s,
            .yLabel = u"Articles"_s,
            .series = {bars}};
}

Chart lengthByBand(std::span<const QualityBand> bands)
{
    Chart chart{.title = u"Length by quality"_s,
                .yLabel = u"Words: the mean, and the middle half of the articles"_s,
                .axis = Chart::Axis::Categories,
                .series = {{u"Words"_s}}};
    for (const QualityBand &band : bands) {
        const std::vector<double> words = band.counts(&StudiedText::Extent::words);
        chart.series[0].add(static_cast<double>(chart.categories.size()), mean(words), quantile(words, 0.25),
                            quantile(words, 0.75));
        chart.categories += band.name;
    }
    return chart;
}

} // namespace

void addCorpusStatistics(Report &report, const StudyCorpus &corpus)
{
    using Extent = StudiedText::Extent;
    const std::vector<ExtentRow> extents{{u"characters"_s, u"Characters"_s, &Extent::characters},
                                         {u"words"_s, u"Words"_s, &Extent::words},
                                         {u"unique_words"_s, u"Unique words"_s, &Extent::uniqueWords},
                                         {u"names"_s, u"Entities (capitalised names)"_s, &Extent::names},
                                         {u"sentences"_s, u"Sentences"_s, &Extent::sentences}};
    Report::Section section{
        u"Corpus"_s,
        u"Means and standard deviations by quality (the paper's Table 1). High is a mean rating from 3.5, "
        u"and low is under 2.5. "
        "Entities are approximated by distinct capitalised names. Where better articles are longer, compare only articles of like length."_s,
        {u"Per article"_s},
        {{u"Articles in the band"_s}}};
    for (const ExtentRow &extent : extents)
        section.rows += Cells{extent.name};

    const std::vector<QualityBand> bands = qualityBands(corpus);
    QJsonObject json;
    for (const QualityBand &band : bands) {
        section.header << band.name << band.name + u" SD"_s;
        section.rows[0] << Cell::count(std::ssize(band.texts)) << Cell();
        QJsonObject ofBand{{u"articles"_s, static_cast<qint64>(band.texts.size())}};
        for (qsizetype row = 1; const ExtentRow &extent : extents) {
            const std::vector<double> counts = band.counts(extent.count);
            section.rows[row++] << Cell(mean(counts), 1) << Cell(standardDeviation(counts), 1);
            ofBand[extent.key] = QJsonObject{{u"mean"_s, figureJson(mean(counts))},
                                             {u"sd"_s, figureJson(standardDeviation(counts))}};
        }
        json[band.key] = ofBand;
    }
    section.charts = {qualityHistogram(corpus), lengthByBand(std::span(bands).subspan(1))};
    report.figures[u"corpus"] = json;
    report.sections.push_back(
        corpus.empty() ? Report::Section{section.title, shortfallText(0, 1, u"with a rating"_s)} : section);
}

} // namespace copydesk
