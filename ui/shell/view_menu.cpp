#include "ui/shell/view_menu.h"

#include "ui/shell/page_stack.h"
#include "ui/theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto AppearanceSetting = "appearance"_L1;

Appearance chosenAppearance()
{
    return static_cast<Appearance>(QSettings().value(AppearanceSetting).toInt());
}

void addAppearances(QMenu *menu)
{
    auto *group = new QActionGroup(menu);
    const std::initializer_list<std::pair<Appearance, QString>> choices{
        {Appearance::System, PageStack::tr("Follow the &desktop")},
        {Appearance::Light, PageStack::tr("&Light")},
        {Appearance::Dark, PageStack::tr("Dar&k")}};
    for (const auto &[appearance, text] : choices) {
        QAction *action = menu->addAction(text, menu, [chosen = appearance] {
            QSettings().setValue(AppearanceSetting, static_cast<int>(chosen));
            applyAppearance(chosen);
        });
        action->setCheckable(true);
        action->setChecked(appearance == chosenAppearance());
        group->addAction(action);
    }
}

} // namespace

QMenu *viewMenu(const PageStack &pages, QMainWindow *window)
{
    auto *menu = new QMenu(PageStack::tr("&View"), window);
    menu->addActions(pages.actions());
    menu->addSeparator();
    menu->addAction(PageStack::tr("&Full screen"), Qt::Key_F11, window,
                    [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    addAppearances(menu);
    return menu;
}

void applyChosenAppearance()
{
    applyAppearance(chosenAppearance());
}

} // namespace copydesk
