#include "ui/library/entry_table.h"

#include "core/library/fields.h"
#include "ui/library/entry_model.h"
#include "ui/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QSettings>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto HiddenColumnsSetting = "library/hiddenColumns"_L1;
constexpr auto HeadlineWidthSetting = "library/headlineWidth"_L1;

class HeadlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QString headline = std::exchange(item.text, {});
        item.widget->style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

        const QRect area = item.rect.adjusted(8, 4, -6, -4);
        const auto drawLine = [&](const QString &text, const QFont &font, const QColor &colour,
                                  Qt::Alignment edge) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(area, static_cast<int>(edge),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        };
        QFont small = item.font;
        small.setPointSizeF(8);
        item.font.setWeight(QFont::Medium);
        painter->save();
        drawLine(headline, item.font,
                 index.data(Qt::ForegroundRole).isValid() ? colours().quietText : colours().text,
                 Qt::AlignTop);
        drawLine(index.data(EntryModel::ReasonRole).toString(), small, colours().quietText, Qt::AlignBottom);
        painter->restore();
    }
};

} // namespace

EntryTable::EntryTable(QWidget *parent)
    : QTableView(parent)
    , m_model(new EntryModel(this))
    , m_hidden(QSettings().value(HiddenColumnsSetting, QStringList{u"reviewed"_s}).toStringList())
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
    header->setSectionsMovable(true);
    header->setSortIndicatorShown(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (int column = 0; const Field &field : fields()) {
        const int named =
            std::max(fontMetrics().horizontalAdvance(field.name), field.key == u"visits" ? 7 * digit : 0)
            + 3 * digit;
        header->resizeSection(column++, field.text ? digit * (field.key == u"type" ? 9 : 13) : named);
    }
    header->resizeSection(0, QSettings().value(HeadlineWidthSetting, 58 * digit).toInt());
    showColumns(false);
    connect(header, &QHeaderView::sectionClicked, this, &EntryTable::cycleSort);
    connect(header, &QWidget::customContextMenuRequested, this, &EntryTable::offerColumns);
    // Clicking a heading sorts. It must not also choose a hundred thousand rows.
    disconnect(header, SIGNAL(sectionPressed(int)), this, nullptr);
}

EntryTable::~EntryTable()
{
    QSettings().setValue(HeadlineWidthSetting, columnWidth(0));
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
    showColumns(selection->catalogue->hasObservedDwell);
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

void EntryTable::offerColumns(QPoint position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Field &field : std::span(fields()).subspan(1)) {
        QAction *action = menu->addAction(field.name, this, [this, key = field.key] {
            if (m_hidden.removeAll(key) == 0)
                m_hidden += key;
            QSettings().setValue(HiddenColumnsSetting, m_hidden);
            showColumns(m_hasObservedDwell);
        });
        action->setCheckable(true);
        action->setChecked(!m_hidden.contains(field.key));
    }
    menu->popup(horizontalHeader()->mapToGlobal(position));
}

void EntryTable::showColumns(bool hasObservedDwell)
{
    m_hasObservedDwell = hasObservedDwell;
    for (int column = 0; const Field &field : fields())
        setColumnHidden(column++, m_hidden.contains(field.key)
                                      || (!hasObservedDwell
                                          && (field.key == u"observed_dwell" || field.key == u"visits")));
}

} // namespace copydesk
