#include "core/digest.h"
#include "core/formats/article_files.h"
#include "core/importing/dwell_times.h"
#include "tests/fuzz/target.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk::fuzz {
namespace {

void readRows(const QString &path)
{
    Table table = openArticles(path);
    for (qint64 position = 0; table.next(); position = table.record().position) {
        require(table.record().position > position);
        require(0 <= table.shareRead() && table.shareRead() <= 1);
        for (const std::string_view cell : table.record().cells)
            require(QByteArrayView(cell).isValidUtf8());
    }
}

void readWorkbook(const QByteArray &bytes)
{
    readRows(scratchArchive(u"a.xlsx"_s,
                            {"xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/sheet.xml",
                             "xl/sharedStrings.xml", "xl/styles.xml"},
                            bytes));
}

/// A cell to a line.
void readValues(const QByteArray &bytes)
{
    constexpr qint64 TenThousandYears = 10'000LL * 366 * 86'400'000;
    NumberStyle numbers;
    DateStyle dates;
    for (const QByteArray &line : bytes.split('\n')) {
        const std::string_view cell = viewOf(line);
        numbers.learnFrom(cell);
        dates.learnFrom(cell);
        const auto number = numbers.number(cell);
        const double seconds = TimeStyle(numbers).seconds(cell);
        require(!number || (std::isfinite(*number) && seconds == *number));
        require(numbers.count(cell).has_value() == number.has_value());
        require(std::abs(dates.moment(cell).value_or(0)) < TenThousandYears);
    }
}

} // namespace

Targets tableTargets()
{
    return {
        {u"csv"_s, [](const QByteArray &bytes) { readRows(scratchFile(u"a.csv"_s, bytes)); }},
        {u"json"_s, [](const QByteArray &bytes) { readRows(scratchFile(u"a.json"_s, bytes)); }},
        {u"feed"_s, [](const QByteArray &bytes) { readRows(scratchFile(u"a.xml"_s, bytes)); }},
        {u"xlsx"_s, readWorkbook},
        {u"values"_s, readValues},
    };
}

} // namespace copydesk::fuzz
