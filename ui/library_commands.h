#pragma once

#include <QString>

class QMenu;
class QWidget;

namespace copydesk {

class Workspace;

/// New, open, recent and back up. It also puts this library first among the recent ones.
void addLibraryCommands(QMenu *menu, Workspace &workspace, QWidget *window);

/// The one that was open last, if it is still there, and otherwise the default one.
QString lastLibraryPath();

} // namespace copydesk
