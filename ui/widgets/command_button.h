#pragma once

#include "ui/widgets/parts.h"

#include <QAction>

namespace copydesk {

/// A button with a command of its own, its defaultAction(), which a page can also list in its menu.
template <typename Receiver, typename Slot>
QToolButton *commandButton(const char *name, const QString &text, const QString &purpose, Receiver *receiver,
                           Slot slot)
{
    auto *action = new QAction(text, receiver);
    action->setToolTip(toolTipOf(purpose));
    QObject::connect(action, &QAction::triggered, receiver, slot);
    QToolButton *button = buttonFor(action);
    button->setObjectName(name);
    return button;
}

} // namespace copydesk
