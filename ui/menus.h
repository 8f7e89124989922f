#pragma once

class QMenu;

namespace copydesk {

/// The main window's menus, to which pages add their commands.
struct Menus {
    QMenu *file;
    QMenu *edit;
    QMenu *view;
};

} // namespace copydesk
