#pragma once

#include "core/library/selection.h"

#include <QTableView>

namespace copydesk {

class EntryModel;

/// The library's table. Each headline has its reason beneath it. Columns can be moved and hidden.
class EntryTable : public QTableView
{
    Q_OBJECT

public:
    explicit EntryTable(QWidget *parent = nullptr);
    ~EntryTable() override;

    /// The articles that were chosen stay chosen wherever they have moved.
    void present(const std::shared_ptr<const Selection> &selection);

    /// In the table's order. Valid until the next present().
    Selection::Entries chosen() const;

Q_SIGNALS:
    /// An empty key asks for the view's own order.
    void sortRequested(const QString &key, bool isDescending);
    void choiceChanged();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    void cycleSort(int column);
    void offerColumns(QPoint position);
    void showColumns(bool hasObservedDwell);
    void choose(const std::vector<qint64> &sortedKeys);

    EntryModel *m_model;
    View m_view;
    QStringList m_hidden;
    bool m_hasObservedDwell = false;
};

} // namespace copydesk
