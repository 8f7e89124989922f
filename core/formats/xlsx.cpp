#include "core/formats/xlsx.h"

#include "core/formats/grid.h"
#include "core/formats/workbook.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QList<QStringList> topRowsOf(SheetReader reader)
{
    QList<QStringList> rows;
    while (rows.size() < MostRowsToHeader && reader.next()) {
        QStringList &row = rows.emplace_back();
        for (const std::string &cell : reader.cells())
            row += QString::fromStdString(cell);
    }
    return rows;
}

class XlsxRecords : public Grid
{
public:
    XlsxRecords(const QString &path, const Columns &columns)
        : m_workbook(path)
    {
        about.name = path;
        about.countsDaysFrom1904 = m_workbook.countsDaysFrom1904();
        HeaderRow best{.known = -1};
        QList<QStringList> bestRows;
        Workbook::Sheet chosen;
        QStringList filled;
        for (const Workbook::Sheet &sheet : m_workbook.visibleSheets()) {
            const QList<QStringList> rows = topRowsOf({m_workbook, sheet});
            const HeaderRow header = findHeaderRow(rows, columns);
            if (header.width == 0)
                continue;
            filled += sheet.name;
            if (header.known > best.known)
                std::tie(best, bestRows, chosen) = std::tie(header, rows, sheet);
        }
        takeHeader(bestRows, best.index);
        if (filled.removeAll(chosen.name); !filled.isEmpty())
            about.notices +=
                u"Only the sheet “%1” was read, and not “%2”."_s.arg(chosen.name, filled.join(u"”, “"));
        m_reader = std::make_unique<SheetReader>(m_workbook, chosen);
        for (qsizetype row = 0; row <= best.index; ++row)
            m_reader->next();
        m_position = m_reader->rowNumber();
    }

    double shareRead() const override { return m_reader->shareRead(); }

protected:
    bool nextRow(Record &record) override
    {
        if (!m_reader->next())
            return false;
        record.cells.assign(m_reader->cells().begin(), m_reader->cells().end());
        record.position = m_reader->rowNumber();
        record.followsBlank = record.followsBlank || record.position > m_position + 1;
        m_position = record.position;
        return true;
    }

private:
    Workbook m_workbook;
    std::unique_ptr<SheetReader> m_reader;
    qint64 m_position = 0;
};

} // namespace

std::unique_ptr<Records> openXlsx(const QString &path, const Columns &columns)
{
    return std::make_unique<XlsxRecords>(path, columns);
}

} // namespace copydesk
