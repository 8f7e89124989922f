#pragma once

#include <QMenu>

class QUndoStack;

namespace copydesk {

class PageStack;

/// Its commands go to the widget that has the focus. Undo and Redo go to the page if that has none to give.
class EditMenu : public QMenu
{
    Q_OBJECT

public:
    EditMenu(PageStack &pages, QWidget *parent);

private:
    QUndoStack &pageHistory() const;
    void nameUndoAndRedo();

    PageStack &m_pages;
    QAction *m_undo;
    QAction *m_redo;
};

} // namespace copydesk
