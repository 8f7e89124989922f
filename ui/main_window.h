#pragma once

#include "core/library/library_thread.h"
#include "core/worker/worker.h"
#include "ui/menus.h"

#include <QMainWindow>

namespace copydesk {

class CheckPage;

/// Assembles the pages around one library and one worker.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Opens `document` if there is one, and otherwise the latest draft.
    MainWindow(const WorkerCommand &command, const QString &libraryPath, const QString &document = {});
    ~MainWindow() override;

    const Worker &worker() const { return m_worker; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    Menus addMenus();
    void addAppearanceMenu(QMenu *view);
    void offerToCloseUnsaved(const QString &reason);

    LibraryThread m_library;
    Worker m_worker;
    CheckPage *m_check;
    bool m_isClosing = false;
    bool m_mayLoseWork = false;
};

} // namespace copydesk
