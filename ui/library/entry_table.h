#pragma once

#include "core/library/selection.h"

#include <QTableView>

class QLabel;

namespace copydesk {

class EntryColumns;
class EntryModel;
class PinnedColumn;

/// The library's table. Each headline has its reason beneath it, and stays in view.
class EntryTable : public QTableView
{
    Q_OBJECT

public:
    explicit EntryTable(QWidget *parent = nullptr);

    /// The articles that were chosen stay chosen wherever they have moved.
    void present(const std::shared_ptr<const Selection> &selection);

    /// In the table's order. Valid until the next present().
    Selection::Entries chosen() const;

    QMenu *columnsMenu() const;
    /// Takes the keyboard, with a row chosen.
    void enter();
    /// The chosen rows under their headings, as the columns are shown.
    void copy() const;

    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;

Q_SIGNALS:
    /// An empty key asks for the view's own order.
    void sortRequested(const QString &key, bool isDescending);
    void choiceChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void updateGeometries() override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    void cycleSort(int column);
    void pinHeadlines();
    void choose(const std::vector<qint64> &sortedKeys);

    EntryModel *m_model;
    QLabel *m_emptiness;
    EntryColumns *m_columns = nullptr;
    PinnedColumn *m_pinned = nullptr; ///< Made when first needed.
    View m_view;
};

} // namespace copydesk
