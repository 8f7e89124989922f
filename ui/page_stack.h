#pragma once

#include <QHash>
#include <QWidget>

class QAction;
class QMenu;
class QStackedWidget;
class QVBoxLayout;

namespace copydesk {

class Workspace;

/// The navigation bar and the pages, which are made as they are first wanted, so the window opens at once.
class PageStack : public QWidget
{
    Q_OBJECT

public:
    /// Adds a command for each page to the menu.
    PageStack(Workspace &workspace, QWidget *check, QMenu *menu, QWidget *parent = nullptr);

    /// By PageInfo::key. Returns whether the page had to be made.
    bool open(const QString &key);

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
    QHash<QString, QWidget *> m_pages;
    QHash<QString, QAction *> m_actions;
};

} // namespace copydesk
