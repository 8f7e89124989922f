#pragma once

class QMenu;
class QWidget;

namespace copydesk {

class Workspace;

/// Every way into the library, and the history of imports.
QMenu *importMenu(Workspace &workspace, QWidget *parent);
QWidget *importButton(Workspace &workspace, QWidget *parent);

/// Asks for one, and imports its documents.
void importFolder(Workspace &workspace, QWidget *parent);

} // namespace copydesk
