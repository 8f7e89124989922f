#include "ui/recommend/article_list.h"

#include "ui/theme.h"
#include "ui/widgets/copied_rows.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace copydesk {
namespace {

enum ArticleListRole : std::uint16_t { AttentionShareRole = Qt::UserRole, IsLowQualityRole };

class AttentionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QRectF bar = option.rect.adjusted(3, option.rect.height() - 4, 0, -1);
        bar.setWidth(bar.width() * index.data(AttentionShareRole).toDouble());
        painter->fillRect(bar, withAlpha(colours().accent, 0.55F));
        QStyleOptionViewItem coloured = option;
        if (index.data(IsLowQualityRole).toBool())
            coloured.palette.setColor(QPalette::Text, colours().caution);
        QStyledItemDelegate::paint(painter, coloured, index);
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 8,
                2 * option.fontMetrics.height() + 12};
    }
};

} // namespace

ArticleList::ArticleList(const QString &remarkHeading, QWidget *parent)
    : QFrame(parent)
    , m_title(plainLabel(Look::Heading))
    , m_note(new ElidedLabel(Look::Quiet))
    , m_lines(new QTreeWidget)
{
    m_lines->setHeaderLabels({tr("Headline"), tr("Quality"), remarkHeading});
    m_lines->setItemDelegate(new AttentionDelegate(m_lines));
    m_lines->setFrameShape(QFrame::NoFrame);
    m_lines->setRootIsDecorated(false);
    m_lines->setWordWrap(true);
    m_lines->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_lines->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_lines->addAction(tr("&Copy rows"), QKeySequence::Copy, this, &ArticleList::copy)
        ->setShortcutContext(Qt::WidgetShortcut);
    for (const int column : {1, 2})
        m_lines->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    m_lines->header()->setStretchLastSection(false);
    m_lines->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_lines->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(m_title);
    layout->addWidget(m_note);
    layout->addWidget(m_lines, 1);
}

void ArticleList::setLines(const QString &title, const QString &note, const std::vector<Line> &lines)
{
    m_title->setText(title);
    m_note->setText(note);
    m_lines->setAccessibleName(title);
    m_lines->clear();
    const double most = lines.empty() ? 0 : std::ranges::max(lines, {}, &Line::attention).attention;
    for (const Line &line : lines) {
        const QString q = QString::number(line.q, 'f', 1);
        auto *item = new QTreeWidgetItem(
            m_lines, {line.headline, line.isLowQuality ? tr("%1 low").arg(q) : q, line.remark});
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, toolTipOf(line.headline));
        item->setData(0, AttentionShareRole, most > 0 ? line.attention / most : 0);
        item->setData(1, IsLowQualityRole, line.isLowQuality);
    }
}

void ArticleList::clear()
{
    m_note->clear();
    m_lines->clear();
}

void ArticleList::copy() const
{
    QList<Cells> rows;
    for (QTreeWidgetItemIterator item(m_lines, QTreeWidgetItemIterator::Selected); *item != nullptr; ++item)
        rows += Cells{(*item)->text(0), (*item)->text(1), (*item)->text(2)};
    if (!rows.isEmpty())
        copyRows(rows);
}

} // namespace copydesk
