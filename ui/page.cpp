#include "ui/page.h"

#include "ui/workspace.h"

namespace copydesk {

Page::Page(Workspace &workspace, QWidget *parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::libraryChanged, this, [this] {
        m_isStale = !isVisible();
        if (!m_isStale)
            refresh();
    });
}

void Page::showEvent(QShowEvent * /*event*/)
{
    if (std::exchange(m_isStale, false))
        refresh();
}

} // namespace copydesk
