#include "core/formats/grid.h"

#include "core/error.h"
#include "core/formats/values.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {

bool Grid::next(Record &record)
{
    record.followsBlank = false;
    while (nextRow(record)) {
        if (record.problem.isEmpty() && std::ranges::all_of(record.cells, isBlank))
            record.followsBlank = true;
        else if (!std::ranges::equal(record.cells, m_header))
            return true;
    }
    return false;
}

void Grid::takeHeader(const QList<QStringList> &topRows, qsizetype index)
{
    if (topRows.value(index).join(QString()).trimmed().isEmpty())
        throw Error(u"%1 is empty."_s.arg(about.name));
    about.isGrid = true;
    about.names = topRows[index];
    for (const QString &name : std::as_const(about.names)) {
        m_header.push_back(name.toStdString());
        if (!name.trimmed().isEmpty())
            m_namedWidth = m_header.size();
    }
    for (const QStringList &row : topRows.first(index))
        about.preamble += row.join(u' ').trimmed();
}

bool isBlank(std::string_view cell)
{
    return trimmed(cell).empty();
}

} // namespace copydesk
