#include "ui/widgets/section_table.h"

#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace copydesk {

SectionTable::SectionTable(const Report::Section &section, QWidget *parent)
    : QTableWidget(static_cast<int>(section.rows.size()), static_cast<int>(section.header.size()), parent)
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
    setHorizontalHeaderLabels(section.header);
    for (int column = 0; column < columnCount(); ++column) {
        const bool holdsNumbers = column > 0 && std::ranges::any_of(section.rows, [&](const Cells &row) {
                                      return row.value(column).isNumber();
                                  });
        const Qt::Alignment alignment = Qt::AlignVCenter | (holdsNumbers ? Qt::AlignRight : Qt::AlignLeft);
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
    if (!event->matches(QKeySequence::Copy) || selectedRanges().isEmpty()) {
        QTableWidget::keyPressEvent(event);
        return;
    }
    const QTableWidgetSelectionRange range = selectedRanges().constFirst();
    QString text;
    for (int row = range.topRow(); row <= range.bottomRow(); ++row) {
        for (int column = range.leftColumn(); column <= range.rightColumn(); ++column)
            text += item(row, column)->text().simplified() + (column < range.rightColumn() ? u'\t' : u'\n');
    }
    QApplication::clipboard()->setText(text);
}

int SectionTable::neededWidthOf(int column) const
{
    constexpr int Widest = 460;
    return std::min(std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 4,
                    Widest);
}

} // namespace copydesk
