#pragma once

#include "core/formats/columns.h"
#include "core/formats/records.h"

namespace copydesk {

/// Rows of cells under a header row, as in CSV and XLSX.
class Grid : public Records
{
public:
    /// Passes over empty rows and repeated headers.
    bool next(Record &record) final;

protected:
    void takeHeader(const QList<QStringList> &topRows, qsizetype index);

    /// Up to the last column that has a name.
    std::size_t namedWidth() const { return m_namedWidth; }

    /// The next row below the header, whatever it holds. It sets the cells, position and problem.
    virtual bool nextRow(Record &record) = 0;

private:
    std::vector<std::string> m_header;
    std::size_t m_namedWidth = 0;
};

bool isBlank(std::string_view cell);

} // namespace copydesk
