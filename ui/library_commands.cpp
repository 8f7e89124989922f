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

QString libraryFilters()
{
    return Workspace::tr("Copydesk library (*.copydesk)");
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

    const auto open = [&workspace](const QString &path) { Q_EMIT workspace.libraryRequested(path); };
    const auto create = [=](const QString &path) {
        if (QFile::exists(path))
            tellUser(window, Workspace::tr("New library"),
                     Workspace::tr("Copydesk never replaces a library. Open %1, or choose another name.")
                         .arg(path));
        else
            open(path);
    };
    menu->addAction(
            Workspace::tr("New li&brary…"), window,
            [=] { chooseFileToSave(window, Workspace::tr("New library"), {}, libraryFilters(), create); })
        ->setObjectName("newLibrary");
    menu->addAction(Workspace::tr("Open librar&y…"), Workspace::tr("Ctrl+Shift+O"), window,
                    [=] { chooseFileToOpen(window, Workspace::tr("Open library"), libraryFilters(), open); })
        ->setObjectName("openLibrary");
    QMenu *recent = menu->addMenu(Workspace::tr("R&ecent libraries"));
    recent->setEnabled(!others.isEmpty());
    for (const QString &path : std::as_const(others))
        recent->addAction(QDir::toNativeSeparators(path).replace(u'&', u"&&"_s), window, [=] { open(path); });
    menu->addAction(Workspace::tr("Back &up library…"), window,
                    [=, &workspace] { backUp(workspace, window); })
        ->setObjectName("backUp");
}

QString lastLibraryPath()
{
    return recentLibraries().value(0, defaultLibraryPath());
}

} // namespace copydesk
