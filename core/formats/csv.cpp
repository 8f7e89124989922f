#include "core/formats/csv.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/formats/grid.h"
#include "core/formats/table.h"
#include "core/formats/text_file.h"
#include "core/report/table_writer.h"

#include <QRegularExpression>
#include <arrow/buffer.h>
#include <arrow/csv/options.h>
#include <arrow/csv/parser.h>

#include <deque>
#include <future>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using arrow::csv::BlockParser;
using arrow::csv::ParseOptions;

/// Less the apostrophe with which an export keeps a spreadsheet from taking it for a formula.
std::string_view cellView(const std::uint8_t *data, std::uint32_t size, const ParseOptions &dialect)
{
    const std::string_view cell = size == 0 ? "" : viewOf(QByteArrayView(data, size));
    if (!cell.starts_with('\'') || !dialect.quoting)
        return cell;
    const QString text = textOf(cell);
    return cell.substr(text.size() - unguarded(text).size());
}

ParseOptions dialectOf(char delimiter, bool isQuoted)
{
    auto options = ParseOptions::Defaults();
    options.delimiter = delimiter;
    options.quoting = isQuoted;
    options.newlines_in_values = true;
    options.ignore_empty_lines = false;
    return options;
}

/// Many programs write tabs with no quoting, and a headline there may well begin with a quotation.
bool tabsAreQuoted(std::string_view top)
{
    static const QRegularExpression quotedCell(
        uR"re((?<![^\t\r\n])"(?:[^"]++|"")*+"(?<runsOn>[^\t\r\n])?)re"_s);
    for (auto matches = quotedCell.globalMatch(textOf(top)); matches.hasNext();) {
        if (matches.next().hasCaptured(u"runsOn"))
            return false;
    }
    return true;
}

struct LoneRow {
    QStringList cells;
    std::size_t length = 0; ///< With its line end. 0 if the text holds no whole row.
};

LoneRow firstRowOf(std::string_view text, const ParseOptions &dialect)
{
    BlockParser parser(dialect, /*num_cols=*/-1, /*first_row=*/-1, /*max_num_rows=*/1);
    std::uint32_t parsed = 0;
    if (!parser.Parse(text, &parsed).ok() || parser.num_rows() == 0)
        return {};
    LoneRow row{.length = parsed};
    std::ignore = parser.VisitLastRow([&](const std::uint8_t *data, std::uint32_t size, bool /*quoted*/) {
        row.cells += textOf(cellView(data, size, dialect));
        return arrow::Status::OK();
    });
    return row;
}

class CsvRecords : public Grid
{
public:
    CsvRecords(const QString &path, const Columns &columns)
        : m_file(path)
    {
        constexpr std::size_t HeaderReach = 1 << 16;
        constexpr std::size_t QuotingReach = 1 << 20;
        about.name = m_file.name();
        std::string top(m_file.peek(HeaderReach));
        const std::size_t size = top.size();
        if (size < HeaderReach) // Or its last row goes on, and cannot be the header.
            top += '\n';
        HeaderRow best{.known = -1};
        QList<QStringList> bestRows;
        std::size_t headerEnd = 0;
        for (const char delimiter : {',', ';', '\t', '|'}) {
            if (best.known >= 0 && top.find(delimiter) == std::string::npos)
                continue;
            const ParseOptions dialect =
                dialectOf(delimiter, delimiter != '\t' || tabsAreQuoted(m_file.peek(QuotingReach)));
            QList<QStringList> rows;
            std::vector<std::size_t> ends{0};
            for (LoneRow row;
                 rows.size() < MostRowsToHeader
                 && (row = firstRowOf(std::string_view(top).substr(ends.back()), dialect)).length > 0;) {
                rows += row.cells;
                ends.push_back(ends.back() + row.length);
            }
            const HeaderRow header = findHeaderRow(rows, columns);
            // With the wrong delimiter, prose further down can split into more cells than the header has.
            const auto meritOf = [](const HeaderRow &row) {
                return std::tuple(row.known, row.width > 1, -row.index, row.width);
            };
            if (meritOf(header) > meritOf(best)) {
                best = header;
                bestRows = rows;
                m_dialect = dialect;
                headerEnd = ends.at(std::min<std::size_t>(header.index + 1, ends.size() - 1));
            }
        }
        if (bestRows.isEmpty())
            throw Error(
                u"%1 has no header: its first row is over 64 kB, or opens a quotation mark that never closes."_s
                    .arg(about.name));
        takeHeader(bestRows, best.index);
        about.delimiter = m_dialect.delimiter;
        m_file.skip(std::min(headerEnd, size));
        m_position = best.index + 1;
    }

    CsvRecords(const QString &path, const QStringList &names)
        : m_file(path)
        , m_dialect(dialectOf('\t', false))
    {
        about.name = m_file.name();
        about.delimiter = '\t';
        takeHeader({names}, 0);
    }

    double shareRead() const override { return m_block.shareRead; }

protected:
    bool nextRow(Record &record) override
    {
        if (!record.problem.isEmpty())
            record.problem.clear();
        if (m_nextCell == m_block.cells.size() && m_block.odd.empty() && !takeBlock()) {
            record.cells.clear();
            record.position = m_position + 1;
            record.problem =
                u"a quotation mark opens a cell here and never closes, so the rest of the file is unreadable."_s;
            return std::exchange(m_block.leavesQuoteOpen, false);
        }
        record.position = ++m_position;
        if (!m_block.odd.empty()
            && (m_block.odd.front().first == m_position || m_nextCell == m_block.cells.size())) {
            takeOddRow(record);
        } else {
            const auto cells = std::span(m_block.cells).subspan(m_nextCell, about.names.size());
            record.cells.assign(cells.begin(), cells.end());
            m_nextCell += cells.size();
        }
        return true;
    }

private:
    /// Arrow parses a block of equal rows at once, and hands over the others, which ragged files have.
    struct Block {
        std::unique_ptr<BlockParser> parser;
        std::vector<std::string_view> cells;            ///< Of the equal rows, in the parser's memory.
        std::deque<std::pair<qint64, std::string>> odd; ///< The other rows, by position.
        double shareRead = 0;
        bool isLast = false; ///< Then it has no rows.
        bool leavesQuoteOpen = false;
    };

    /// The block after this one is read and parsed on another thread meanwhile.
    bool takeBlock()
    {
        if (m_block.isLast)
            return false;
        Block spent = std::exchange(m_block, m_ahead.valid() ? m_ahead.get() : readBlock(m_position + 1, {}));
        m_nextCell = 0;
        if (!m_block.isLast) {
            const qint64 following = m_position + 1 + m_block.parser->num_rows() + std::ssize(m_block.odd);
            m_ahead = std::async(std::launch::async, &CsvRecords::readBlock, this, following,
                                 std::move(spent.cells));
        }
        return !m_block.isLast;
    }

    /// `room` is only for its memory.
    Block readBlock(qint64 position, std::vector<std::string_view> room)
    {
        Block block{.cells = std::move(room)};
        for (std::size_t reach = 1 << 18; reach <= 4 * TextFile::LongestRecord; reach *= 4) {
            std::string_view text = m_file.peek(reach);
            const std::size_t size = text.size();
            if (size == 0)
                return {.shareRead = 1, .isLast = true};
            std::string ended;
            if (size < reach && !text.ends_with('\n'))
                text = ended.append(text).append("\n");
            else if (text.ends_with('\r')) // The second half of a CRLF may be yet to come.
                text.remove_suffix(1);

            if (const std::size_t parsed = parse(text, position, block); parsed > 0) {
                m_file.skip(std::min(parsed, size));
                block.shareRead = m_file.shareRead();
                return block;
            }
            if (size < reach)
                return {.shareRead = 1, .isLast = true, .leavesQuoteOpen = true};
        }
        TextFile::refuseAsTooLong(m_file.name());
    }

    std::size_t parse(std::string_view text, qint64 position, Block &block) const
    {
        const auto width = static_cast<int>(about.names.size());
        ParseOptions options = m_dialect;
        options.invalid_row_handler = [&block](const arrow::csv::InvalidRow &row) {
            block.odd.emplace_back(row.number, std::string(row.text) + '\n');
            return arrow::csv::InvalidRowResult::Skip;
        };
        constexpr int MostCells = 1 << 17;
        block.parser =
            std::make_unique<BlockParser>(options, width, position, std::max(1, MostCells / width));
        std::uint32_t parsed = 0;
        if (!block.parser->Parse(text, &parsed).ok())
            TextFile::refuseAsTooLong(m_file.name());

        block.cells.resize(static_cast<std::size_t>(block.parser->num_rows()) * width);
        for (int column = 0; column < width; ++column) {
            std::size_t at = column;
            std::ignore = block.parser->VisitColumn(
                column, [&](const std::uint8_t *data, std::uint32_t size, bool /*quoted*/) {
                    block.cells[at] = cellView(data, size, m_dialect);
                    at += width;
                    return arrow::Status::OK();
                });
        }
        return parsed;
    }

    void takeOddRow(Record &record)
    {
        m_oddCells.clear();
        for (const QString &cell : firstRowOf(m_block.odd.front().second, m_dialect).cells)
            m_oddCells.push_back(cell.toStdString());
        m_block.odd.pop_front();
        record.cells.assign(m_oddCells.begin(), m_oddCells.end());

        const auto areBlankFrom = [&](std::size_t first) {
            return std::ranges::all_of(std::span(record.cells).subspan(std::min(first, record.cells.size())),
                                       isBlank);
        };
        const std::size_t width = about.names.size();
        if (!areBlankFrom(width) || (record.cells.size() < namedWidth() && !areBlankFrom(0)))
            record.problem =
                u"it has %1 cells, and the header has %2. A cell that holds the delimiter or a line break needs quotation marks."_s
                    .arg(record.cells.size())
                    .arg(width);
    }

    TextFile m_file;
    ParseOptions m_dialect;
    qint64 m_position = 0;
    Block m_block;
    std::size_t m_nextCell = 0;
    std::vector<std::string> m_oddCells;
    std::future<Block> m_ahead; ///< While it is valid, m_file is its thread's. Last, so that it ends first.
};

} // namespace

std::unique_ptr<Records> openCsv(const QString &path, const Columns &columns)
{
    return std::make_unique<CsvRecords>(path, columns);
}

std::unique_ptr<Records> openBareTsv(const QString &path, const QStringList &names)
{
    return std::make_unique<CsvRecords>(path, names);
}

} // namespace copydesk
