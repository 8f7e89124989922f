#include "ui/library/entry_model.h"

#include "core/library/fields.h"
#include "ui/library/aspect_bars.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace copydesk {
namespace {

int alignmentOf(const Field &field)
{
    return static_cast<int>(Qt::AlignVCenter | (field.text ? Qt::AlignLeft : Qt::AlignRight));
}

QVariant colourOf(const Field &field, const Entry &entry)
{
    const auto measure = measureWithKey(field.key);
    const QColor tint = measure ? tintOf(infoOf(*measure), field.number(entry)) : QColor();
    return tint.isValid() ? tint : QVariant();
}

} // namespace

void EntryModel::setSelection(std::shared_ptr<const Selection> selection)
{
    const auto count = static_cast<int>(selection->rows.size());
    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    m_selection = std::move(selection);
    if (m_rowCount > 0)
        Q_EMIT dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    }
}

int EntryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int EntryModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(fields().size());
}

QVariant EntryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry &entry = entryAt(index.row());
    const Field &field = fields().at(index.column());
    const bool isHeadline = index.column() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return isHeadline && entry.title.isEmpty() ? tr("No headline: %1").arg(entry.id)
                                                   : field.shownFor(entry).simplified();
    case ReasonRole:
    case Qt::AccessibleDescriptionRole:
        return isHeadline
                   ? (entry.isReviewed ? tr("✓ Reviewed · ") : QString()) + m_selection->reasonFor(entry)
                   : QVariant();
    case Qt::ToolTipRole:
        return field.text ? toolTipOf(isHeadline ? entry.title + u'\n' + m_selection->reasonFor(entry)
                                                 : field.text(entry))
                          : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(field);
    case Qt::ForegroundRole:
        return entry.isReviewed ? colours().quietText : colourOf(field, entry);
    default:
        return {};
    }
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const Field &field = fields().at(section);
    switch (role) {
    case Qt::DisplayRole:
        return field.name;
    case Qt::ToolTipRole:
        return toolTipOf(field.help);
    case Qt::TextAlignmentRole:
        return alignmentOf(field);
    default:
        return {};
    }
}

} // namespace copydesk
