#include "ui/library/pinned_column.h"

#include <QHeaderView>
#include <QScrollBar>

namespace copydesk {

PinnedColumn::PinnedColumn(QTableView *table)
    : QTableView(table)
    , m_table(table)
{
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(table->verticalHeader()->defaultSectionSize());
    QTableView::setModel(table->model());
    QTableView::setSelectionModel(table->selectionModel());
    setItemDelegate(table->itemDelegateForColumn(0));
    setSelectionBehavior(SelectRows);
    setFocusPolicy(Qt::NoFocus);
    setAutoScroll(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int column = 1; column < model()->columnCount(); ++column)
        hideColumn(column);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);

    connect(horizontalHeader(), &QHeaderView::sectionClicked, table->horizontalHeader(),
            &QHeaderView::sectionClicked);
    connect(this, &QTableView::doubleClicked, table, &QTableView::doubleClicked);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, table, &QWidget::customContextMenuRequested);
    QScrollBar *theirs = table->verticalScrollBar();
    connect(theirs, &QScrollBar::valueChanged, verticalScrollBar(), &QScrollBar::setValue);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this, theirs] { verticalScrollBar()->setValue(theirs->value()); });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, theirs,
            [this, theirs] { theirs->setValue(verticalScrollBar()->sliderPosition()); });
}

void PinnedColumn::follow()
{
    const QRect rows = m_table->viewport()->geometry();
    const int heading = m_table->horizontalHeader()->height();
    const int narrowest = std::min(m_table->columnWidth(0), rows.width() / 3);
    // It narrows as the table scrolls, so that it covers other columns only once it must.
    const int scrolled = m_table->horizontalScrollBar()->value();
    horizontalHeader()->setFixedHeight(heading);
    setGeometry(rows.left(), rows.top() - heading, std::max(narrowest, m_table->columnWidth(0) - scrolled),
                rows.height() + heading);
    setVisible(scrolled > 0);
    verticalScrollBar()->setValue(m_table->verticalScrollBar()->value());
}

} // namespace copydesk
