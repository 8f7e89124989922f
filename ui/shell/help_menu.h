#pragma once

#include <QMenu>

namespace copydesk {

class Manual;
class PageStack;

class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    HelpMenu(const PageStack &pages, const QString &libraryPath, QWidget *window);

private:
    void openManual(const QString &page);

    Manual *m_manual = nullptr;
};

} // namespace copydesk
