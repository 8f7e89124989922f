#include "ui/rate/panes.h"

#include "ui/remembered_layout.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSplitter>

namespace copydesk {

void layOutSideBySide(QWidget *owner, const QString &name, std::initializer_list<Pane> panes)
{
    auto *splitter = new QSplitter;
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    QList<int> widths;
    for (const Pane &pane : panes) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(splitter->count() - 1, pane.grows ? 1 : 0);
        widths += pane.width;
    }
    splitter->setSizes(widths);
    rememberLayout(splitter, name);
    auto *layout = new QVBoxLayout(owner);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(splitter);
}

TallColumn::TallColumn(QWidget *column, QWidget *parent)
    : QScrollArea(parent)
{
    setWidget(column);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize TallColumn::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
            QScrollArea::minimumSizeHint().height()};
}

void TallColumn::keyPressEvent(QKeyEvent *event)
{
    event->ignore();
}

} // namespace copydesk
