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
/// The one that was open last, if it is no longer there.
QString vanishedLibraryPath();

/// Asks for a library, and opens it.
void chooseLibrary(Workspace &workspace, QWidget *window);

/// For a file dialog.
QString libraryFilters();

} // namespace copydesk
