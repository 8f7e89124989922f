#include "core/statistics/significance.h"
#include "core/study/tables.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct TestedPair : RankCorrelation {
    bool isSignificant = false;
};
using CorrelationMatrix = PerMeasure<PerMeasure<TestedPair>>;

CorrelationMatrix correlate(const StudyCorpus &corpus)
{
    PerMeasure<std::vector<double>> columns;
    for (const MeasureInfo &measure : measures())
        columns[measure.id] = meansOf(corpus, measure.id);
    CorrelationMatrix matrix;
    std::vector<double> pValues;
    for (std::size_t row = 0; row < MeasureCount; ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            const RankCorrelation test = testSpearman(columns.at(row), columns.at(column));
            matrix.at(row).at(column) = {test, !std::isnan(test.r)};
            if (column < row)
                pValues.push_back(test.p);
        }
    }
    const std::vector<bool> passes = benjaminiHochberg(pValues);
    for (std::size_t row = 0, pair = 0; row < MeasureCount; ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            matrix.at(row).at(column).isSignificant = passes[pair++];
            matrix.at(column).at(row) = matrix.at(row).at(column);
        }
    }
    return matrix;
}

Chart heatMapOf(const CorrelationMatrix &matrix)
{
    Chart chart = chartOfMeasures(u"Significant correlations"_s, {}, measures());
    chart.axis = Chart::Axis::Matrix;
    for (const MeasureInfo &row : measures()) {
        Chart::Series &series = chart.series.emplace_back(Chart::Series{row.name});
        for (const MeasureInfo &column : measures()) {
            const TestedPair &pair = matrix[row.id][column.id];
            if (!pair.isSignificant || row.id == column.id)
                continue;
            series.add(static_cast<double>(column.id), pair.r);
            series.labels += u"p %1, on %2 articles"_s
                                 .arg(pair.p < 0.001 ? u"< 0.001"_s : u"= %1"_s.arg(pair.p, 0, 'f', 3))
                                 .arg(pair.count);
        }
    }
    return chart;
}

Cell correlationCell(const TestedPair &pair)
{
    Cell cell = signedCell(pair.r, 2);
    if (cell.isNumber() && !pair.isSignificant)
        cell.text = u'(' + cell.text + u')';
    return cell;
}

} // namespace

void addCorrelations(Report &report, const StudyCorpus &corpus)
{
    constexpr std::size_t Fewest = 10;
    Report::Section section{u"Correlations"_s, shortfallText(corpus.size(), Fewest, u"with a rating"_s)};
    if (!section.note.isEmpty()) {
        report.figures[u"spearman"] = QJsonValue();
        report.sections.push_back(section);
        return;
    }

    const CorrelationMatrix matrix = correlate(corpus);
    QJsonObject json;
    qsizetype significant = 0;
    section.header += u"Measure"_s;
    for (const MeasureInfo &row : measures()) {
        section.header += row.name;
        Cells &cells = section.rows.emplace_back(Cells{row.name});
        QJsonObject ofRow;
        for (const MeasureInfo &column : measures()) {
            const TestedPair &pair = matrix[row.id][column.id];
            cells += correlationCell(pair);
            significant += pair.isSignificant && column.id < row.id ? 1 : 0;
            ofRow[column.key] = QJsonObject{{u"r"_s, figureJson(pair.r)},
                                            {u"p"_s, figureJson(pair.p)},
                                            {u"significant"_s, pair.isSignificant},
                                            {u"articles"_s, static_cast<qint64>(pair.count)}};
        }
        json[row.key] = ofRow;
    }
    section.note =
        u"Spearman's correlations between the articles' mean ratings (the paper's Table 2). %1 of the 105 "
        u"pairs pass "
        "Benjamini–Hochberg at 5%. The rest could be chance: the plot leaves them blank, and the table puts them in brackets."_s
            .arg(significant);
    section.charts = {heatMapOf(matrix)};
    report.figures[u"spearman"] = json;
    report.sections.push_back(section);
}

} // namespace copydesk
