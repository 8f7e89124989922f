#pragma once

#include "ui/shell/pages.h"

#include <QHash>
#include <QWidget>

class QAction;
class QStackedWidget;
class QVBoxLayout;

namespace copydesk {

/// The navigation bar and the pages, which are made as they are first wanted, so the window opens at once.
class PageStack : public QWidget
{
    Q_OBJECT

public:
    /// Its actions() open the pages.
    PageStack(Workspace &workspace, Page *check, QWidget *parent = nullptr);

    /// By PageInfo::key. Returns whether the page had to be made.
    bool open(const QString &key);

    Page &current() const { return *m_pages[m_current->key]; }
    const PageInfo &currentInfo() const { return *m_current; }

    /// Above whichever page is open.
    void addBanner(QWidget *banner);

Q_SIGNALS:
    void opened(const QString &key);

protected:
    void changeEvent(QEvent *event) override;

private:
    void colourIcons();

    Workspace &m_workspace;
    QVBoxLayout *m_column;
    QStackedWidget *m_stack;
    const PageInfo *m_current = nullptr;
    QHash<QString, Page *> m_pages;
    QHash<QString, QAction *> m_actions;
};

} // namespace copydesk
