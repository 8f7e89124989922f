#include "core/report/report.h"

#include "core/json.h"
#include "core/report/table_writer.h"
#include "core/text_table.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QJsonValue cellJson(const Cell &cell)
{
    return cell.isNumber() ? QJsonArray{cell.number, cell.text} : QJsonValue(cell.text);
}

Cell cellFrom(const QJsonValue &json)
{
    Cell cell(json.isArray() ? json[1].toString() : json.toString());
    cell.number = json[0].toDouble(NAN);
    return cell;
}

QJsonObject seriesJson(const Chart::Series &series)
{
    return {{u"name"_s, series.name},
            {u"mark"_s, static_cast<int>(series.mark)},
            {u"tone"_s, static_cast<int>(series.tone)},
            {u"x"_s, jsonArray(series.x)},
            {u"y"_s, jsonArray(series.y)},
            {u"low"_s, jsonArray(series.low)},
            {u"high"_s, jsonArray(series.high)},
            {u"labels"_s, jsonArray(series.labels)}};
}

Chart::Series seriesFrom(const QJsonValue &json)
{
    return {json[u"name"].toString(),
            static_cast<Chart::Mark>(json[u"mark"].toInt()),
            static_cast<Chart::Tone>(json[u"tone"].toInt()),
            numbersFrom(json[u"x"]),
            numbersFrom(json[u"y"]),
            numbersFrom(json[u"low"]),
            numbersFrom(json[u"high"]),
            stringsFrom(json[u"labels"])};
}

QJsonObject chartJson(const Chart &chart)
{
    return {{u"title"_s, chart.title},
            {u"x_label"_s, chart.xLabel},
            {u"y_label"_s, chart.yLabel},
            {u"axis"_s, static_cast<int>(chart.axis)},
            {u"categories"_s, jsonArray(chart.categories)},
            {u"series"_s, jsonArray(chart.series, seriesJson)}};
}

Chart chartFrom(const QJsonValue &json)
{
    return {json[u"title"].toString(),        json[u"x_label"].toString(),
            json[u"y_label"].toString(),      static_cast<Chart::Axis>(json[u"axis"].toInt()),
            stringsFrom(json[u"categories"]), listFrom(json[u"series"], seriesFrom)};
}

QJsonObject sectionJson(const Report::Section &section)
{
    return {{u"title"_s, section.title},
            {u"note"_s, section.note},
            {u"header"_s, jsonArray(section.header)},
            {u"rows"_s, jsonArray(section.rows, [](const Cells &row) { return jsonArray(row, cellJson); })},
            {u"charts"_s, jsonArray(section.charts, chartJson)}};
}

Report::Section sectionFrom(const QJsonValue &json)
{
    Report::Section section{json[u"title"].toString(),
                            json[u"note"].toString(),
                            stringsFrom(json[u"header"]),
                            {},
                            listFrom(json[u"charts"], chartFrom)};
    for (const auto &cells :
         listFrom(json[u"rows"], [](const QJsonValue &row) { return listFrom(row, cellFrom); }))
        section.rows += Cells(cells.begin(), cells.end());
    return section;
}

} // namespace

QJsonObject toJson(const Report &report)
{
    QJsonObject json = report.figures;
    json[u"summary"] = report.summary;
    json[u"sections"] = jsonArray(report.sections, sectionJson);
    return json;
}

Report reportFromJson(const QJsonObject &json)
{
    Report report{json[u"summary"].toString(), listFrom(json[u"sections"], sectionFrom), json};
    report.figures.remove(u"summary");
    report.figures.remove(u"sections");
    return report;
}

QString toText(const Report &report)
{
    QStringList parts;
    if (!report.summary.isEmpty())
        parts += printable(report.summary) + u'\n';
    for (const Report::Section &section : report.sections) {
        if (section.rows.isEmpty() && section.note.isEmpty())
            continue;
        if (!section.title.isEmpty())
            parts += u"## %1\n"_s.arg(printable(section.title));
        if (!section.note.isEmpty())
            parts += printable(section.note) + u'\n';
        QList<QStringList> rows{section.header};
        for (const Cells &cells : section.rows) {
            QStringList &row = rows.emplace_back();
            for (const Cell &cell : cells)
                row += cell.text;
        }
        if (rows.size() > 1)
            parts += textTable(rows);
    }
    return parts.join(u'\n');
}

void exportSection(const Report::Section &section, const QString &path)
{
    TableWriter writer(path, section.header);
    for (const Cells &row : section.rows)
        writer.add(row);
    writer.finish();
}

} // namespace copydesk
