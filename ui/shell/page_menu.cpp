#include "ui/shell/page_menu.h"

#include "ui/page.h"
#include "ui/shell/page_stack.h"

#include <QMenu>

namespace copydesk {

QMenu *pageMenu(PageStack &pages, QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->setObjectName("pageMenu");
    const auto followPage = [menu, &pages] {
        Page &page = pages.current();
        menu->setTitle(u'&' + pages.currentInfo().name);
        menu->menuAction()->setVisible(
            std::ranges::any_of(page.findChildren<Page *>() << &page,
                                [](const Page *part) { return !part->commands().isEmpty(); }));
    };
    followPage();
    QObject::connect(&pages, &PageStack::opened, menu, followPage);

    // It holds commands only while it is open, or the shortcuts of a hidden page would go on working.
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &pages] {
        menu->clear();
        for (const Page *part : pages.current().partsInView()) {
            menu->addSeparator();
            menu->addActions(part->commands());
        }
    });
    const auto emptyIfClosed = [menu] {
        if (menu->isHidden())
            menu->clear();
    };
    QObject::connect(menu, &QMenu::aboutToHide, menu, emptyIfClosed, Qt::QueuedConnection);
    return menu;
}

} // namespace copydesk
