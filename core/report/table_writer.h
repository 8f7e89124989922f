#pragma once

#include "core/report/cell.h"
#include "core/whole_file.h"

#include <QStringList>

#include <memory>

namespace copydesk {

/// Writes a table, a row at a time, as CSV, XLSX or JSON Lines, as the file's name says. Text never
/// becomes a formula. The file is replaced only by finish(). Every method throws Error.
class TableWriter
{
public:
    TableWriter(const QString &path, const QStringList &header);
    ~TableWriter();
    Q_DISABLE_COPY_MOVE(TableWriter)

    void add(const Cells &row);
    void finish();

private:
    class Workbook;

    WholeFile m_file;
    QStringList m_header;
    bool m_isJson;
    std::unique_ptr<Workbook> m_workbook;
};

/// A cell of text for a CSV file: quoted, and guarded so that a spreadsheet cannot take it for a formula.
QString csvText(QString text);
QString csvLine(const Cells &row);

/// Takes csvText's guard off again.
QString unguarded(const QString &text);

} // namespace copydesk
