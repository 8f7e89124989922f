#include "ui/page.h"

#include "ui/workspace.h"

#include <QAction>
#include <QUndoStack>

namespace copydesk {

Page::Page(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_undoStack(new QUndoStack(this))
{
    connect(&workspace, &Workspace::libraryChanged, this, [this] {
        m_isStale = !isVisible();
        if (!m_isStale)
            refresh();
    });
}

void Page::openFiles(const QStringList &paths)
{
    Q_EMIT m_workspace.importRequested(ImportKind::Articles, paths);
}

QList<Page *> Page::partsInView()
{
    QList<Page *> tabs = findChildren<Page *>();
    tabs.removeIf([this](const Page *tab) { return !tab->isVisibleTo(this); });
    return QList{this} + tabs;
}

void Page::addCommand(QAction *command)
{
    m_commands += command;
    addAction(command);
}

void Page::addCommandSeparator()
{
    auto *separator = new QAction(this);
    separator->setSeparator(true);
    m_commands += separator;
}

void Page::showEvent(QShowEvent * /*event*/)
{
    if (std::exchange(m_isStale, false))
        refresh();
}

} // namespace copydesk
