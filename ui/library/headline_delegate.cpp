#include "ui/library/headline_delegate.h"

#include "ui/library/entry_model.h"
#include "ui/theme.h"

#include <QPainter>

namespace copydesk {

void HeadlineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                             const QModelIndex &index) const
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
             index.data(Qt::ForegroundRole).isValid() ? colours().quietText : colours().text, Qt::AlignTop);
    drawLine(index.data(EntryModel::ReasonRole).toString(), small, colours().quietText, Qt::AlignBottom);
    painter->restore();
}

} // namespace copydesk
