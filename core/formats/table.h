#pragma once

#include "core/formats/columns.h"
#include "core/formats/records.h"

#include <functional>
#include <memory>

namespace copydesk {

/// A file of many records, read a row at a time by the columns that the reader wants: CSV, TSV, XLSX,
/// JSON, JSON Lines or Parquet, gzipped or not. Empty rows and whatever stands above the header are
/// passed over. Every method throws Error if the file as a whole is unusable.
class Table
{
public:
    Table(const QString &path, const Columns &columns);
    Table(std::unique_ptr<Records> records, Columns columns);

    /// Throws Error if a choice names a column that the file lacks.
    void choose(const ColumnChoices &choices);
    /// Throws Error if a column that is needed is missing.
    void requireColumns() const;

    const Records::About &about() const { return m_records->about; }
    const Columns &columns() const { return m_columns; }
    bool has(const QString &key) const { return !nameOf(key).isEmpty(); }
    /// The file's name for a column, or nothing.
    QString nameOf(const QString &key) const;
    std::size_t indexOf(const QString &key) const;
    double shareRead() const { return m_records->shareRead(); }

    /// Moves to the next row, if there is one. What follows is about that row.
    bool next();

    /// By indexOf(), as UTF-8, for loops that must be fast. Empty where it is missing.
    std::string_view cell(std::size_t index) const
    {
        for (const std::size_t position : m_positions[index]) {
            if (position < m_record.cells.size() && m_record.cells[position].data() != nullptr)
                return m_record.cells[position];
        }
        return {};
    }
    QString operator[](const QString &key) const;

    const Records::Record &record() const { return m_record; }
    const QString &problem() const { return m_record.problem; }
    qint64 number() const { return m_number; } ///< Among the records, from 1.
    QString place() const;                     ///< For messages: "stories.csv, row 12".
    QStringList allCells() const;

private:
    void match();

    std::unique_ptr<Records> m_records;
    Columns m_columns;
    ColumnChoices m_choices;
    std::vector<std::vector<std::size_t>> m_positions;
    qsizetype m_namesMatched = 0;
    Records::Record m_record;
    qint64 m_number = 0;
};

/// Whether the file's name says that it holds many records.
bool isTablePath(const QString &path);

/// For jobs that need every row: a missing column, or a row with a problem, throws Error.
void readWholeTable(const QString &path, const Columns &columns,
                    const std::function<void(const Table &row)> &visit);

inline QString textOf(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace copydesk
