#include "ui/shell/edit_menu.h"

#include "ui/page.h"
#include "ui/shell/page_stack.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextEdit>
#include <QUndoStack>

namespace copydesk {
namespace {

/// Whether the text under the cursor has a step of its own to undo, or to redo.
bool focusCanTake(QKeySequence::StandardKey step)
{
    const bool isUndo = step == QKeySequence::Undo;
    if (const auto *line = qobject_cast<QLineEdit *>(QApplication::focusWidget()))
        return isUndo ? line->isUndoAvailable() : line->isRedoAvailable();
    if (const auto *text = qobject_cast<QTextEdit *>(QApplication::focusWidget()))
        return isUndo ? text->document()->isUndoAvailable() : text->document()->isRedoAvailable();
    return false;
}

/// Editors, tables and lists all know the standard keys, and have no slots in common.
void pressInFocus(QKeySequence::StandardKey keys)
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    QKeyEvent press(QEvent::KeyPress, combination.key(), combination.keyboardModifiers());
    if (QWidget *focus = QApplication::focusWidget())
        QApplication::sendEvent(focus, &press);
}

} // namespace

EditMenu::EditMenu(PageStack &pages, QWidget *parent)
    : QMenu(tr("&Edit"), parent)
    , m_pages(pages)
    , m_undo(addAction(tr("&Undo"), QKeySequence::Undo))
    , m_redo(addAction(tr("&Redo")))
{
    m_undo->setObjectName("undo");
    m_redo->setObjectName("redo");
    m_redo->setShortcuts(QKeySequence::Redo);
    connect(m_undo, &QAction::triggered, this, [this] {
        focusCanTake(QKeySequence::Undo) ? pressInFocus(QKeySequence::Undo) : pageHistory().undo();
    });
    connect(m_redo, &QAction::triggered, this, [this] {
        focusCanTake(QKeySequence::Redo) ? pressInFocus(QKeySequence::Redo) : pageHistory().redo();
    });
    addSeparator();

    const auto addKeys = [this](const char *name, const QString &text, QKeySequence::StandardKey keys) {
        QAction *action = addAction(text, keys, this, [keys] { pressInFocus(keys); });
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut); // Only shown: the keys reach the focus by themselves.
    };
    addKeys("cut", tr("Cu&t"), QKeySequence::Cut);
    addKeys("copy", tr("&Copy"), QKeySequence::Copy);
    addKeys("paste", tr("&Paste"), QKeySequence::Paste);
    addKeys("selectAll", tr("Select &all"), QKeySequence::SelectAll);

    connect(this, &QMenu::aboutToShow, this, &EditMenu::nameUndoAndRedo);
    connect(this, &QMenu::aboutToHide, this, [this] { // Or their keys would stay off.
        m_undo->setEnabled(true);
        m_redo->setEnabled(true);
    });
}

QUndoStack &EditMenu::pageHistory() const
{
    const QList<Page *> parts = m_pages.current().partsInView();
    const auto used =
        std::ranges::find_if(parts, [](const Page *part) { return part->undoStack().count() > 0; });
    return (used != parts.end() ? *used : parts.front())->undoStack();
}

void EditMenu::nameUndoAndRedo()
{
    const QUndoStack &history = pageHistory();
    const bool undoesText = focusCanTake(QKeySequence::Undo);
    const bool redoesText = focusCanTake(QKeySequence::Redo);
    m_undo->setText(tr("&Undo %1").arg(undoesText ? tr("typing") : history.undoText()).trimmed());
    m_redo->setText(tr("&Redo %1").arg(redoesText ? tr("typing") : history.redoText()).trimmed());
    m_undo->setEnabled(undoesText || history.canUndo());
    m_redo->setEnabled(redoesText || history.canRedo());
}

} // namespace copydesk
