#pragma once

#include <QString>

#include <initializer_list>

class QWidget;

namespace copydesk {

struct Pane {
    QWidget *widget = nullptr;
    int width = 0; ///< At first, on a small laptop.
    bool grows = true;
};

/// Fills `owner` with the panes. The user can drag their borders, which are remembered under `name`.
void layOutSideBySide(QWidget *owner, const QString &name, std::initializer_list<Pane> panes);

} // namespace copydesk
