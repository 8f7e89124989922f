#include "ui/rate/row_list.h"

#include "ui/theme.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace copydesk {

class RowList::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const Report::Section &table)
    {
        beginResetModel();
        m_table = table;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.header.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const QString text = m_table.rows.value(index.row()).value(index.column()).text;
        if (role == Qt::ToolTipRole)
            return toolTipOf(text);
        return role == Qt::DisplayRole ? text : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_table.header.value(section)
                                                                        : QVariant();
    }

private:
    Report::Section m_table;
};

RowList::RowList(const char *name, int wideColumn, QString whenEmpty, QWidget *parent)
    : QTreeView(parent)
    , m_model(new Model(this))
    , m_wideColumn(wideColumn)
    , m_usuallyWhenEmpty(std::move(whenEmpty))
{
    setObjectName(name);
    setModel(m_model);
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(50);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowList::choiceChanged);
}

void RowList::setTable(const Report::Section &table, const QString &whenEmpty)
{
    constexpr int Widest = 180;
    const int row = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    setAccessibleName(table.title);
    m_whenEmpty = whenEmpty.isEmpty() ? m_usuallyWhenEmpty : whenEmpty;
    setHeaderHidden(table.rows.isEmpty());
    m_model->setTable(table);
    for (int column = 0; column < table.header.size(); ++column) {
        // Long columns share what room there is, so that one cannot squeeze another out.
        const int width = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + 12;
        const bool isLong = column == m_wideColumn || width > Widest;
        header()->setSectionResizeMode(column, isLong ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (!isLong)
            setColumnWidth(column, width);
    }
    chooseRow(row);
    verticalScrollBar()->setValue(scrolled);
    if (table.rows.isEmpty())
        Q_EMIT choiceChanged();
}

void RowList::chooseRow(int row)
{
    setCurrentIndex(m_model->index(std::max(0, std::min(row, m_model->rowCount({}) - 1)), 0));
}

void RowList::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        QPainter painter(viewport());
        painter.setPen(colours().quietText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
    }
}

} // namespace copydesk
