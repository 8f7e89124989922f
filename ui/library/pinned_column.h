#pragma once

#include <QTableView>

namespace copydesk {

/// Lies over a table's left edge, and keeps its first column in view while the others scroll.
class PinnedColumn : public QTableView
{
    Q_OBJECT

public:
    explicit PinnedColumn(QTableView *table);

    /// Call when the table has been scrolled sideways or resized.
    void follow();

private:
    QTableView *m_table;
};

} // namespace copydesk
