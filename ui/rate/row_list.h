#pragma once

#include "core/report/report.h"

#include <QTreeView>

namespace copydesk {

/// A table of any length from which one row is chosen. It keeps its place when the rows are renewed.
class RowList : public QTreeView
{
    Q_OBJECT

public:
    /// The wide column takes the room that the others leave. `whenEmpty` is shown in place of no rows.
    RowList(const char *name, int wideColumn, QString whenEmpty, QWidget *parent = nullptr);

    /// `whenEmpty`, if given, takes the place of the usual words.
    void setTable(const Report::Section &table, const QString &whenEmpty = {});

    /// The item of the chosen row, or null.
    template <typename Item>
    const Item *chosenIn(const std::vector<Item> &items) const
    {
        const int row = currentIndex().row();
        return 0 <= row && row < std::ssize(items) ? &items[row] : nullptr;
    }
    void chooseRow(int row);

Q_SIGNALS:
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    class Model;

    Model *m_model;
    int m_wideColumn;
    QString m_usuallyWhenEmpty;
    QString m_whenEmpty;
};

} // namespace copydesk
