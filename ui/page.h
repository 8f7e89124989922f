#pragma once

#include <QWidget>

class QUndoStack;

namespace copydesk {

class Workspace;

/// One of the main window's pages, or a tab of one. It is made when it is first wanted.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(Workspace &workspace, QWidget *parent = nullptr);

    /// What Edit › Undo takes back while this page is in view and no text is being edited.
    QUndoStack &undoStack() const { return *m_undoStack; }

    const QList<QAction *> &commands() const { return m_commands; }

    /// Files that were dropped on this page, or that are of its own kind. By default it imports articles.
    virtual void openFiles(const QStringList &paths);

    /// This page, and then those of its tabs that are in view.
    QList<Page *> partsInView();

protected:
    Workspace &workspace() const { return m_workspace; }

    /// Lists the command in the page's menu. Its shortcut works while the page is in view.
    void addCommand(QAction *command);
    void addCommandSeparator();

    /// Reads the library again. Called when the page is in view and the library has changed.
    virtual void refresh() = 0;

    void showEvent(QShowEvent *event) override;

private:
    Workspace &m_workspace;
    QUndoStack *m_undoStack;
    QList<QAction *> m_commands;
    bool m_isStale = true;
};

} // namespace copydesk
