#include "ui/library_notice.h"

#include "ui/library_commands.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace.h"

#include <QFileInfo>

namespace copydesk {

LibraryNotice::LibraryNotice(Workspace &workspace, QWidget *parent)
    : Notice(parent)
    , m_workspace(workspace)
    , m_wayOut([this] { setMessage({}); })
{
    setObjectName("libraryProblem");
    connect(this, &Notice::buttonClicked, this, [this] { m_wayOut(); });
    connect(&workspace, &Workspace::libraryProblemChanged, this, &LibraryNotice::showProblem);

    const QString &path = workspace.library().path();
    if (const QString gone = vanishedLibraryPath();
        !gone.isEmpty() && gone != path && path == lastLibraryPath())
        setMessage(tr("The library that was open last, %1, is no longer there, so this is %2. If it has been "
                      "moved, open it from the File menu.")
                       .arg(gone, path),
                   tr("OK"));
}

void LibraryNotice::showProblem(const QString &problem, bool isReadable)
{
    if (isReadable) {
        setMessage(problem, tr("Work on a copy…"));
        m_wayOut = [this] { saveCopy(); };
    } else {
        setMessage(problem, tr("Open another library…"));
        m_wayOut = [this] { chooseLibrary(m_workspace, window()); };
    }
}

/// Through the window's own connection, which can still read a library that has been deleted.
void LibraryNotice::saveCopy()
{
    const QString title = tr("Work on a copy");
    const QString name = tr("%1-copy").arg(QFileInfo(m_workspace.library().path()).completeBaseName());
    chooseFileToSave(window(), title, name, libraryFilters(), [this, title](const QString &path) {
        m_workspace.library().run(
            this, [path](Library &library) { library.database.backUpTo(path); },
            [this, path] { Q_EMIT m_workspace.libraryRequested(path); },
            [this, title](const QString &reason) { tellUser(window(), title, reason); });
    });
}

} // namespace copydesk
