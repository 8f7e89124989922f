#pragma once

#include "core/library/selection.h"

#include <QAbstractTableModel>

namespace copydesk {

/// A selection's rows by the library's fields.
class EntryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int ReasonRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Views keep their columns and their place, as they would not after a reset.
    void setSelection(std::shared_ptr<const Selection> selection);
    const Entry &entryAt(int row) const { return *m_selection->rows.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Selection> m_selection;
    int m_rowCount = 0;
};

} // namespace copydesk
