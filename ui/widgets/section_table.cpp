#include "ui/widgets/section_table.h"

#include "ui/widgets/copied_rows.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace copydesk {
namespace {

/// A word gets a capital. A symbol, such as q or nDCG, is left as it is.
QString headingOf(const QString &name)
{
    return name.size() > 1 && name.at(1).isLower() ? name.front().toUpper() + name.sliced(1) : name;
}

} // namespace

SectionTable::SectionTable(const Report::Section &section, QWidget *parent)
    : QTableWidget(static_cast<int>(section.rows.size()), static_cast<int>(section.header.size()), parent)
    , m_header(section.header)
    , m_rows(section.rows)
{
    setObjectName("sectionTable");
    setAccessibleName(section.title);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy"), this, &SectionTable::copySelection);
    addAction(tr("Copy the whole &table"), this, [this] {
        copyRows(QList<Cells>{Cells(m_header.cbegin(), m_header.cend())} + m_rows);
    })->setObjectName("copyTable");
    // Words after numbers keep to the right too, or they would run into them.
    bool hasNumbersBegun = false;
    for (int column = 0; column < columnCount(); ++column) {
        hasNumbersBegun =
            hasNumbersBegun || (column > 0 && std::ranges::any_of(section.rows, [&](const Cells &row) {
                                    return row.value(column).isNumber();
                                }));
        const Qt::Alignment alignment = Qt::AlignVCenter | (hasNumbersBegun ? Qt::AlignRight : Qt::AlignLeft);
        setHorizontalHeaderItem(column, new QTableWidgetItem(headingOf(section.header.at(column))));
        horizontalHeaderItem(column)->setTextAlignment(alignment);
        for (int row = 0; row < rowCount(); ++row) {
            const Cell cell = section.rows[row].value(column);
            auto *item = new QTableWidgetItem(cell.text);
            item->setTextAlignment(alignment);
            item->setToolTip(cell.isNumber() ? QString() : toolTipOf(cell.text));
            setItem(row, column, item);
        }
    }
}

int SectionTable::neededWidth() const
{
    ensurePolished();
    int total = 0;
    for (int column = 0; column < columnCount(); ++column)
        total += neededWidthOf(column);
    return total;
}

void SectionTable::resizeEvent(QResizeEvent *event)
{
    constexpr int MostRows = 20;
    const int spare = viewport()->width() - neededWidth();
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, neededWidthOf(column) + std::max(spare, 0) / columnCount());
    setVerticalScrollBarPolicy(rowCount() > MostRows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(horizontalHeader()->sizeHint().height()
                   + std::min(rowCount(), MostRows) * verticalHeader()->defaultSectionSize()
                   + (spare < 0 ? horizontalScrollBar()->sizeHint().height() : 0) + 2 * frameWidth());
    QTableWidget::resizeEvent(event);
}

void SectionTable::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTableWidget::keyPressEvent(event);
}

void SectionTable::copySelection() const
{
    for (const QTableWidgetSelectionRange &range : selectedRanges()) { // There is one at most.
        QList<Cells> rows = m_rows.mid(range.topRow(), range.rowCount());
        for (Cells &row : rows)
            row = row.mid(range.leftColumn(), range.columnCount());
        copyRows(rows);
    }
}

int SectionTable::neededWidthOf(int column) const
{
    constexpr int Widest = 460;
    return std::min(std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 4,
                    Widest);
}

} // namespace copydesk
