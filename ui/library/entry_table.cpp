#include "ui/library/entry_table.h"

#include "core/library/fields.h"
#include "ui/library/entry_columns.h"
#include "ui/library/entry_model.h"
#include "ui/library/headline_delegate.h"
#include "ui/library/pinned_column.h"
#include "ui/library/view_wording.h"
#include "ui/widgets/copied_rows.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace copydesk {

EntryTable::EntryTable(QWidget *parent)
    : QTableView(parent)
    , m_model(new EntryModel(this))
    , m_emptiness(wrappingLabel(Look::Quiet))
{
    setObjectName("entries");
    setAccessibleName(tr("Articles"));
    QTableView::setModel(m_model);
    setItemDelegateForColumn(0, new HeadlineDelegate(this));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 10);

    QHeaderView *header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    m_columns = new EntryColumns(header);
    connect(header, &QHeaderView::sectionClicked, this, &EntryTable::cycleSort);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &EntryTable::pinHeadlines);
    // Clicking a heading sorts. It must not also choose a hundred thousand rows.
    disconnect(header, SIGNAL(sectionPressed(int)), this, nullptr);

    m_emptiness->setObjectName("noEntries");
    m_emptiness->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(viewport()))->addWidget(m_emptiness);
    m_emptiness->hide();
}

void EntryTable::present(const std::shared_ptr<const Selection> &selection)
{
    const bool isSameView = std::exchange(m_view, selection->view) == selection->view;
    std::vector<qint64> keys;
    for (const Entry *entry : chosen())
        keys.push_back(entry->key);
    std::ranges::sort(keys);
    const int row = currentIndex().row();
    {
        const QSignalBlocker untilChosenAgain(this);
        m_model->setSelection(selection);
        choose(keys);
        // When the chosen rows have left the list, as reviewed ones may, the next takes their place.
        if (isSameView && !keys.empty() && !selectionModel()->hasSelection())
            selectRow(std::min(row, m_model->rowCount() - 1));
    }
    if (!isSameView)
        scrollToTop();
    m_columns->fitTo(*selection->catalogue);
    m_emptiness->setText(emptinessOf(*selection));
    m_emptiness->setVisible(selection->rows.empty());
    const auto sorted = std::ranges::find(fields(), m_view.sort, &Field::key);
    horizontalHeader()->setSortIndicator(
        sorted == fields().end() ? -1 : static_cast<int>(sorted - fields().begin()),
        m_view.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
    Q_EMIT choiceChanged();
}

Selection::Entries EntryTable::chosen() const
{
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    Selection::Entries entries;
    int next = 0;
    for (const QItemSelectionRange &range : std::as_const(ranges)) {
        for (next = std::max(next, range.top()); next <= range.bottom(); ++next)
            entries.push_back(&m_model->entryAt(next));
    }
    return entries;
}

QMenu *EntryTable::columnsMenu() const
{
    return m_columns->menu();
}

void EntryTable::enter()
{
    setFocus();
    if (!selectionModel()->hasSelection())
        selectRow(0);
}

void EntryTable::copy() const
{
    const std::vector<const Field *> columns = m_columns->shown();
    QList<Cells> rows(1);
    for (const Field *field : columns)
        rows.first() += field->name;
    for (const Entry *entry : chosen()) {
        Cells &row = rows.emplace_back();
        for (const Field *field : columns)
            row += field->cellOf(*entry);
    }
    if (rows.size() > 1)
        copyRows(rows);
}

void EntryTable::scrollTo(const QModelIndex &index, ScrollHint hint)
{
    // The headline is always in view, so choosing a row by it leaves the other columns where they are.
    const int sideways = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    if (index.column() == 0)
        horizontalScrollBar()->setValue(sideways);
    else if (const int covered = m_pinned != nullptr && m_pinned->isVisible()
                                     ? m_pinned->width() - visualRect(index).left()
                                     : 0;
             covered > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

void EntryTable::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Cancel))
        clearSelection();
    else
        QTableView::keyPressEvent(event);
    if (currentIndex().column() == 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Home))
        horizontalScrollBar()->setValue(0);
}

void EntryTable::updateGeometries()
{
    QTableView::updateGeometries();
    pinHeadlines();
}

void EntryTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    Q_EMIT choiceChanged();
}

void EntryTable::choose(const std::vector<qint64> &sortedKeys)
{
    const auto isChosen = [&](int row) {
        return row < m_model->rowCount() && std::ranges::binary_search(sortedKeys, m_model->entryAt(row).key);
    };
    QItemSelection ranges;
    for (int row = 0; !sortedKeys.empty() && row < m_model->rowCount(); ++row) {
        const int first = row;
        while (isChosen(row))
            ++row;
        if (row > first)
            ranges.select(m_model->index(first, 0), m_model->index(row - 1, m_model->columnCount() - 1));
    }
    if (!ranges.isEmpty() && !isChosen(std::max(0, currentIndex().row()))) {
        setAutoScroll(false);
        selectionModel()->setCurrentIndex(ranges.first().topLeft(), QItemSelectionModel::NoUpdate);
        setAutoScroll(true);
    }
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

void EntryTable::cycleSort(int column)
{
    const QString &key = fields().at(column).key;
    if (key != m_view.sort)
        Q_EMIT sortRequested(key, false);
    else
        Q_EMIT sortRequested(m_view.isDescending ? QString() : key, !m_view.isDescending);
}

void EntryTable::pinHeadlines()
{
    if (m_pinned == nullptr && horizontalScrollBar()->value() > 0)
        m_pinned = new PinnedColumn(this);
    if (m_pinned != nullptr)
        m_pinned->follow();
}

} // namespace copydesk
