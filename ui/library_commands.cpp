#include "ui/library_commands.h"

#include "ui/widgets/dialogs.h"
#include "ui/workspace.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto RecentSetting = "recentLibraries"_L1;

QStringList recentLibraries()
{
    QStringList paths = QSettings().value(RecentSetting).toStringList();
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    return paths;
}

/// Only New makes a library: one that has gone is not replaced by an empty one.
void openExistingLibrary(Workspace &workspace, QWidget *window, const QString &path)
{
    if (QFile::exists(path))
        Q_EMIT workspace.libraryRequested(path);
    else
        tellUser(window, Workspace::tr("Open library"),
                 Workspace::tr("%1 has been moved or deleted. Open it where it is now.").arg(path));
}

void backUp(Workspace &workspace, QWidget *window)
{
    const QString title = Workspace::tr("Back up library");
    const QString name = QFileInfo(workspace.library().path()).completeBaseName() + u'-'
                         + QDate::currentDate().toString(Qt::ISODate);
    chooseFileToSave(window, title, name, libraryFilters(), [=, &workspace](const QString &path) {
        Job *job = workspace.startJob({u"back-up"_s, u"--"_s, path});
        QObject::connect(job, &Job::succeeded, window, [=] {
            tellUser(window, title, Workspace::tr("The library is backed up in %1.").arg(path));
        });
        QObject::connect(job, &Job::failed, window,
                         [=](const QString &reason) { tellUser(window, title, reason); });
    });
}

} // namespace

void addLibraryCommands(QMenu *menu, Workspace &workspace, QWidget *window)
{
    constexpr int MostRecent = 8;
    const QString current = QFileInfo(workspace.library().path()).absoluteFilePath();
    QStringList others = recentLibraries();
    others.removeAll(current);
    others = others.mid(0, MostRecent);
    QSettings().setValue(RecentSetting, QStringList{current} + others);

    const auto create = [=, &workspace](const QString &path) {
        if (QFile::exists(path))
            tellUser(window, Workspace::tr("New library"),
                     Workspace::tr("Copydesk never replaces a library. Open %1, or choose another name.")
                         .arg(path));
        else
            Q_EMIT workspace.libraryRequested(path);
    };
    menu->addAction(
            Workspace::tr("New li&brary…"), window,
            [=] { chooseFileToSave(window, Workspace::tr("New library"), {}, libraryFilters(), create); })
        ->setObjectName("newLibrary");
    menu->addAction(Workspace::tr("Open librar&y…"), Workspace::tr("Ctrl+Shift+O"), window,
                    [=, &workspace] { chooseLibrary(workspace, window); })
        ->setObjectName("openLibrary");
    QMenu *recent = menu->addMenu(Workspace::tr("R&ecent libraries"));
    recent->setEnabled(!others.isEmpty());
    for (const QString &path : std::as_const(others))
        recent->addAction(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s), window,
                          [=, &workspace] { openExistingLibrary(workspace, window, path); });
    menu->addAction(Workspace::tr("Back &up library…"), window,
                    [=, &workspace] { backUp(workspace, window); })
        ->setObjectName("backUp");
}

QString lastLibraryPath()
{
    return recentLibraries().value(0, defaultLibraryPath());
}

QString vanishedLibraryPath()
{
    const QString path = QSettings().value(RecentSetting).toStringList().value(0);
    return QFile::exists(path) ? QString() : path;
}

void chooseLibrary(Workspace &workspace, QWidget *window)
{
    chooseFileToOpen(window, Workspace::tr("Open library"), libraryFilters(),
                     [=, &workspace](const QString &path) { openExistingLibrary(workspace, window, path); });
}

QString libraryFilters()
{
    return Workspace::tr("Copydesk library (*.copydesk)");
}

} // namespace copydesk
