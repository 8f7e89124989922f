#pragma once

#include "ui/workspace.h"

#include <QMainWindow>

namespace copydesk {

class CheckPage;
class PageStack;

/// Assembles the pages around one library and one worker.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Opens `files` if there are any, and otherwise the page and the draft that were in use last.
    MainWindow(const WorkerCommand &command, const QString &libraryPath, const QStringList &files = {});
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    const Worker &worker() { return m_workspace.worker(); }

    /// On the page that suits their kind.
    void openFiles(const QStringList &paths);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void restoreSize();
    void addMenus();
    void addWorkerStatus();
    void addBanners();
    void followRequests();
    void offerToCloseUnsaved(const QString &reason);

    Workspace m_workspace;
    CheckPage *m_check;
    PageStack *m_pages;
    bool m_isClosing = false;
    bool m_mayLoseWork = false;
};

} // namespace copydesk
