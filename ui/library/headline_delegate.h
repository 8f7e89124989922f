#pragma once

#include <QStyledItemDelegate>

namespace copydesk {

/// Draws an EntryModel's headline with its reason beneath it.
class HeadlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace copydesk
