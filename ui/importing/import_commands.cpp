#include "ui/importing/import_commands.h"

#include "ui/importing/feeds_dialog.h"
#include "ui/importing/import_history.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QMenu>

namespace copydesk {

QMenu *importMenu(Workspace &workspace, QWidget *parent)
{
    auto *menu = new QMenu(Workspace::tr("&Import"), parent);
    const auto request = [&workspace](ImportKind kind) {
        return [&workspace, kind] { Q_EMIT workspace.importRequested(kind, {}); };
    };
    const auto importSource = [&workspace](const QString &source) {
        Q_EMIT workspace.importRequested(ImportKind::Articles, {source});
    };
    menu->addAction(Workspace::tr("&Articles, from a CMS export…"), parent, request(ImportKind::Articles))
        ->setObjectName("importArticles");
    menu->addAction(Workspace::tr("A &folder of documents…"), parent,
                    [&workspace, parent] { importFolder(workspace, parent); });
    menu->addAction(Workspace::tr("A &web page or feed…"), parent, [=] {
        askForText(parent, Workspace::tr("Import from the web"),
                   Workspace::tr("The address of a story or a feed"), {}, importSource);
    });
    addFeedsCommand(menu, workspace, parent);
    menu->addSeparator();
    menu->addAction(Workspace::tr("&Ratings…"), parent, request(ImportKind::Ratings))
        ->setObjectName("importRatings");
    menu->addAction(Workspace::tr("Rea&ding times, from an analytics export…"), parent,
                    request(ImportKind::Dwell))
        ->setObjectName("importDwell");
    menu->addAction(Workspace::tr("&Click logs…"), parent, request(ImportKind::Impressions))
        ->setObjectName("importImpressions");
    menu->addSeparator();
    menu->addAction(Workspace::tr("&History and undo…"), parent,
                    [&workspace, parent] { (new ImportHistory(workspace, parent))->open(); })
        ->setObjectName("importHistory");
    return menu;
}

QWidget *importButton(Workspace &workspace, QWidget *parent)
{
    QAction *action = importMenu(workspace, parent)->menuAction();
    action->setIconText(Workspace::tr("Import ▾"));
    QToolButton *button = buttonFor(action);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void importFolder(Workspace &workspace, QWidget *parent)
{
    chooseFolder(parent, Workspace::tr("Import a folder"), [&workspace](const QString &folder) {
        Q_EMIT workspace.importRequested(ImportKind::Articles, {folder});
    });
}

} // namespace copydesk
