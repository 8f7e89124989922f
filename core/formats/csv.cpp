#include "core/formats/csv.h"

#include "core/error.h"
#include "core/formats/text_file.h"

#include <arrow/buffer.h>
#include <arrow/csv/options.h>
#include <arrow/csv/parser.h>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct Record {
    QStringList cells;
    qsizetype length = 0; ///< In the text, with its line end. 0 if the text holds no whole record.
    bool leavesQuoteOpen = false;
};

/// Arrow's table readers want equal rows from the first line on, which files with title rows and ragged
/// ends lack. So its parser is given one record at a time.
Record firstRecord(QStringView text, char delimiter, bool isAllThatIsLeft)
{
    auto options = arrow::csv::ParseOptions::Defaults();
    options.delimiter = delimiter;
    options.newlines_in_values = true;
    options.ignore_empty_lines = false;
    arrow::csv::BlockParser parser(options, /*num_cols=*/-1, /*first_row=*/-1, /*max_num_rows=*/1);

    const QByteArray bytes = text.toUtf8() + (isAllThatIsLeft ? "\n" : "");
    std::uint32_t parsed = 0;
    if (!parser.Parse(std::string_view(bytes.data(), bytes.size()), &parsed).ok() || parser.num_rows() == 0)
        return isAllThatIsLeft ? Record{{}, text.size(), true} : Record{};

    Record record{.length = std::min(text.size(), QString::fromUtf8(bytes.data(), parsed).size())};
    std::ignore = parser.VisitLastRow([&](const std::uint8_t *data, std::uint32_t size, bool /*quoted*/) {
        record.cells += QString::fromUtf8(QByteArrayView(data, size));
        return arrow::Status::OK();
    });
    return record;
}

std::optional<Record> readRecord(TextFile &file, char delimiter)
{
    for (qsizetype reach = 1 << 11; reach <= 4 * TextFile::LongestRecord; reach *= 4) {
        const QStringView text = file.peek(reach);
        if (text.isEmpty())
            return std::nullopt;
        // A record that fills the reach may yet have the second half of a CRLF to come.
        if (Record record = firstRecord(text, delimiter, text.size() < reach);
            0 < record.length && record.length < reach) {
            file.skip(record.length);
            return record;
        }
    }
    file.refuseAsTooLong();
}

struct Header {
    char delimiter = ',';
    QStringList names;
    QHash<QString, qsizetype> found;
    qsizetype end = 0; ///< In the text.
    qint64 row = 0;
};

Header findHeader(QStringView top, const Columns &columns)
{
    constexpr int MostRowsAbove = 30;
    Header best;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        qsizetype end = 0;
        for (int row = 1; row <= MostRowsAbove && end < top.size(); ++row) {
            const Record record = firstRecord(top.sliced(end), delimiter, true);
            end += record.length;
            const auto found = matchColumns(columns, record.cells);
            if (found.size() > best.found.size() || best.row == 0)
                best = {delimiter, record.cells, found, end, row};
        }
    }
    return best;
}

bool areBlank(const QStringList &cells)
{
    return std::ranges::all_of(cells,
                               [](const QString &cell) { return QStringView(cell).trimmed().isEmpty(); });
}

QString problemWith(const Record &record, const Header &header)
{
    if (record.leavesQuoteOpen)
        return u"a quotation mark opens a cell here and never closes, so the rest of the file is unreadable."_s;
    const bool lacksWantedCell = std::ranges::any_of(
        header.found, [&](qsizetype position) { return position >= record.cells.size(); });
    if (lacksWantedCell || !areBlank(record.cells.mid(header.names.size())))
        return u"it has %1 cells, and the header has %2. A cell that holds the delimiter or a line break needs quotation marks."_s
            .arg(record.cells.size())
            .arg(header.names.size());
    return {};
}

} // namespace

void readCsv(const QString &path, const Columns &columns, const RowVisitor &visit)
{
    constexpr qsizetype HeaderReach = 1 << 15;
    TextFile file(path);
    const Header header = findHeader(file.peek(HeaderReach), columns);
    if (header.row == 0)
        throw Error(u"%1 is empty."_s.arg(file.name()));
    if (const QStringList missing = missingColumns(columns, header.names); !missing.isEmpty())
        throw Error(u"%1 has no column “%2”. Row %3 has: %4."_s.arg(file.name(), missing.join(u"”, “"),
                                                                    QString::number(header.row),
                                                                    header.names.join(u", ").left(300)));
    file.skip(header.end);

    qint64 rows = header.row;
    qint64 records = 0;
    while (const auto record = readRecord(file, header.delimiter)) {
        ++rows;
        if (!record->leavesQuoteOpen && (areBlank(record->cells) || record->cells == header.names))
            continue;
        Row row{u"%1, row %2"_s.arg(file.name(), QString::number(rows)),
                ++records,
                {},
                problemWith(*record, header)};
        for (const auto &[key, position] : header.found.asKeyValueRange())
            row.cells[key] = record->cells.value(position);
        visit(row);
    }
}

QString csvText(QString text)
{
    const QStringView visible = QStringView(text).trimmed();
    if (!visible.isEmpty() && QStringView(u"=+-@").contains(visible.front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

} // namespace copydesk
