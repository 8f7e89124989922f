#pragma once

#include "ui/menus.h"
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
    /// Opens `document` if there is one, and otherwise the latest draft.
    MainWindow(const WorkerCommand &command, const QString &libraryPath, const QString &document = {});
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    const Worker &worker() { return m_workspace.worker(); }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    Menus addMenus();
    void addPages(const Menus &menus);
    void addBanners(QWidget *workerNotice);
    void addAppearanceMenu(QMenu *view);
    void offerToCloseUnsaved(const QString &reason);

    Workspace m_workspace;
    CheckPage *m_check;
    PageStack *m_pages;
    bool m_isClosing = false;
    bool m_mayLoseWork = false;
};

} // namespace copydesk
