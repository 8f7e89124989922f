#pragma once

#include <QScrollArea>

#include <initializer_list>

namespace copydesk {

struct Pane {
    QWidget *widget = nullptr;
    int width = 0; ///< At first, on a small laptop.
    bool grows = true;
};

/// Fills `owner` with the panes. The user can drag their borders, which are remembered under `name`.
void layOutSideBySide(QWidget *owner, const QString &name, std::initializer_list<Pane> panes);

/// Lets a column scroll on a screen that is too low for it. It is never narrower than the column.
class TallColumn : public QScrollArea
{
    Q_OBJECT

public:
    explicit TallColumn(QWidget *column, QWidget *parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    /// Leaves them to the page.
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace copydesk
