#pragma once

#include "core/report/report.h"

#include <QTableWidget>

namespace copydesk {

/// A section's table, as tall as its rows up to a limit. Ctrl+C copies the selected cells.
class SectionTable : public QTableWidget
{
    Q_OBJECT

public:
    explicit SectionTable(const Report::Section &section, QWidget *parent = nullptr);

    /// The width at which no column is cut off.
    int neededWidth() const;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int neededWidthOf(int column) const;
    void copySelection() const;

    QStringList m_header;
    QList<Cells> m_rows;
};

} // namespace copydesk
