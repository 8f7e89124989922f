#include "ui/shell/help_menu.h"

#include "ui/manual/manual.h"
#include "ui/shell/page_stack.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace copydesk {

HelpMenu::HelpMenu(const PageStack &pages, const QString &libraryPath, QWidget *window)
    : QMenu(tr("&Help"), window)
{
    addAction(tr("Help on this &page"), QKeySequence::HelpContents, this, [this, &pages] {
        openManual(pages.currentInfo().key + u".md"_s);
    })->setObjectName("helpOnPage");
    addAction(tr("&Manual"), this, [this] { openManual(u"README.md"_s); })->setObjectName("openManual");
    addAction(tr("&Keys"), this, [this] { openManual(u"README.md#keys"_s); })->setObjectName("helpOnKeys");
    addAction(tr("&How far to trust the scores"), this,
              [this] { openManual(u"../models/default/README.md"_s); });
    addSeparator();
    addAction(tr("&About Copydesk"), this, [window, libraryPath] {
        tellUser(
            window, tr("About Copydesk"),
            tr("Copydesk %1 tells a newsroom how good an article is, and why.\n\nIt is free software under "
               "the GNU GPL, version 3 or later, and comes with no warranty.\n\nLibrary: %2")
                .arg(QApplication::applicationVersion(), libraryPath));
    });
}

void HelpMenu::openManual(const QString &page)
{
    if (m_manual == nullptr)
        m_manual = new Manual(parentWidget());
    m_manual->open(page);
}

} // namespace copydesk
