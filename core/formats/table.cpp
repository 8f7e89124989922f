#include "core/formats/table.h"

#include "core/error.h"
#include "core/files.h"
#include "core/formats/csv.h"
#include "core/formats/json_records.h"
#include "core/formats/parquet.h"
#include "core/formats/text_file.h"
#include "core/formats/unpacking_limit.h"
#include "core/formats/xlsx.h"

#include <QHash>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using TableOpener = std::unique_ptr<Records> (*)(const QString &, const Columns &);

TableOpener openerFor(const QString &path)
{
    static const QHash<QString, TableOpener> openers{
        {u"csv"_s, openCsv},         {u"tsv"_s, openCsv},          {u"tab"_s, openCsv},
        {u"xlsx"_s, openXlsx},       {u"xlsm"_s, openXlsx},        {u"json"_s, openJson},
        {u"jsonl"_s, openJsonLines}, {u"ndjson"_s, openJsonLines}, {u"parquet"_s, openParquet},
    };
    return openers.value(formatSuffixOf(path));
}

/// Workbooks and Parquet are read from their end, so a gzipped one is unpacked first.
std::unique_ptr<Records> openUnpacked(TableOpener open, const QString &path, const Columns &columns)
{
    const QTemporaryDir folder; // The reader keeps its file open after this has gone.
    QFile copy(folder.filePath(QFileInfo(path).fileName()));
    bool isWritten = copy.open(QIODevice::WriteOnly);
    TextFile packed(path);
    for (QByteArray piece; isWritten && !(piece = packed.readPiece()).isEmpty();) {
        isWritten = copy.write(piece) == piece.size();
        checkUnpackedSize(path, packed.bytesRead(), copy.pos());
    }
    if (!isWritten || !copy.flush())
        throw Error(u"%1 unpacks to more than the temporary folder holds. Unpack it first."_s.arg(path));
    std::unique_ptr<Records> records = open(copy.fileName(), columns);
    records->about.name = path;
    return records;
}

std::unique_ptr<Records> openRecords(const QString &path, const Columns &columns)
{
    const QString suffix = formatSuffixOf(path);
    if ((suffix == u"xlsx" || suffix == u"parquet") && !path.endsWith(suffix, Qt::CaseInsensitive))
        return openUnpacked(openerFor(path), path, columns);
    if (const TableOpener open =
            suffix == u"txt" ? openCsv : openerFor(path)) // As Excel's "Unicode text" is.
        return open(path, columns);
    openForReading(path);
    if (suffix == u"xls" || suffix == u"ods" || suffix == u"numbers")
        throw Error(u"Copydesk does not read %1 files such as %2. Save it as XLSX or CSV."_s.arg(
            suffix.toUpper(), path));
    throw Error(
        u"%1 is not a table that Copydesk reads. Its name must end in .csv, .tsv, .xlsx, .json, .jsonl or .parquet."_s
            .arg(path));
}

} // namespace

Table::Table(const QString &path, const Columns &columns)
    : Table(openRecords(path, columns), columns)
{
}

Table::Table(std::unique_ptr<Records> records, Columns columns)
    : m_records(std::move(records))
    , m_columns(std::move(columns))
{
    match();
}

void Table::match()
{
    m_positions = matchColumns(m_columns, about().names, m_choices);
    m_namesMatched = about().names.size();
    // Records with names of their own may differ in them. In a grid, an empty cell is just empty.
    for (auto &positions : m_positions)
        positions.resize(about().isGrid ? std::min<std::size_t>(positions.size(), 1) : positions.size());
}

void Table::choose(const ColumnChoices &choices)
{
    m_choices = choices;
    match();
    for (const auto &[key, name] : choices.asKeyValueRange()) {
        if (indexOf(key) == m_columns.size()) {
            QStringList keys;
            for (const Column &column : m_columns)
                keys += column.key;
            throw Error(
                u"“%1” is not a column that this import reads. They are: %2."_s.arg(key, keys.join(u", ")));
        }
        if (!name.isEmpty() && !has(key))
            throw Error(u"%1 has no column “%2”. It has: %3."_s.arg(about().name, name,
                                                                    about().names.join(u", ").left(300)));
    }
}

void Table::requireColumns() const
{
    const auto known =
        std::ranges::count_if(m_positions, [](const auto &positions) { return !positions.empty(); });
    const auto named =
        std::ranges::count_if(about().names, [](const QString &name) { return !name.trimmed().isEmpty(); });
    QStringList missing;
    for (const Column &column : m_columns) {
        const bool isExpected =
            column.need == Need::Expected && known < named && !m_choices.contains(column.key);
        if (!has(column.key) && (column.need == Need::Required || isExpected))
            missing += column.key;
    }
    if (!missing.isEmpty())
        throw Error(u"%1 has no column “%2”. It has: %3."_s.arg(about().name, missing.join(u"”, “"),
                                                                about().names.join(u", ").left(300)));
}

QString Table::nameOf(const QString &key) const
{
    const std::size_t index = indexOf(key);
    return index == m_columns.size() || m_positions[index].empty()
               ? QString()
               : about().names.at(static_cast<qsizetype>(m_positions[index].front()));
}

std::size_t Table::indexOf(const QString &key) const
{
    return std::ranges::find(m_columns, key, &Column::key) - m_columns.begin();
}

bool Table::next()
{
    if (!m_records->next(m_record))
        return false;
    ++m_number;
    if (about().names.size() != m_namesMatched)
        match();
    return true;
}

QString Table::operator[](const QString &key) const
{
    const std::size_t index = indexOf(key);
    return index == m_columns.size() ? QString() : textOf(cell(index));
}

QString Table::place() const
{
    return u"%1, %2 %3"_s.arg(about().name, about().unit, QString::number(m_record.position));
}

QStringList Table::allCells() const
{
    QStringList cells;
    for (const std::string_view cell : m_record.cells)
        cells += textOf(cell);
    cells.resize(std::max(cells.size(), about().names.size()));
    return cells;
}

bool isTablePath(const QString &path)
{
    return openerFor(path) != nullptr;
}

void readWholeTable(const QString &path, const Columns &columns,
                    const std::function<void(const Table &)> &visit)
{
    Table table(path, columns);
    table.requireColumns();
    while (table.next()) {
        if (!table.problem().isEmpty())
            throw Error(table.place() + u": "_s + table.problem());
        visit(table);
    }
}

} // namespace copydesk
