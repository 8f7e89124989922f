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
constexpr auto TextScaleSetting = "textScale"_L1;

Appearance chosenAppearance()
{
    return static_cast<Appearance>(QSettings().value(AppearanceSetting).toInt());
}

void chooseTextScale(double scale)
{
    QSettings().setValue(TextScaleSetting, std::clamp(scale, 0.8, 2.0));
    applyChosenAppearance();
}

void addTextSizes(QMenu *menu)
{
    constexpr double Step = 0.1;
    menu->addAction(PageStack::tr("Lar&ger text"), menu, [] { chooseTextScale(textScale() + Step); })
        ->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    menu->addAction(PageStack::tr("&Smaller text"), QKeySequence::ZoomOut, menu,
                    [] { chooseTextScale(textScale() - Step); });
    menu->addAction(PageStack::tr("&Usual text"), Qt::CTRL | Qt::Key_0, menu, [] { chooseTextScale(1); });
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
            applyChosenAppearance();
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
    addTextSizes(menu);
    menu->addAction(PageStack::tr("&Full screen"), Qt::Key_F11, window,
                    [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });
    menu->addSeparator();
    addAppearances(menu);
    return menu;
}

void applyChosenAppearance()
{
    applyAppearance(chosenAppearance(), QSettings().value(TextScaleSetting, 1).toDouble());
}

} // namespace copydesk
