#pragma once

#include <QUndoCommand>

#include <functional>

namespace copydesk {

/// A change for a page's undo stack, which makes it when it is pushed.
class Undoable : public QUndoCommand
{
public:
    /// `name` completes "Undo …", as in "dismissing the finding".
    Undoable(const QString &name, std::function<void()> make, std::function<void()> takeBack)
        : QUndoCommand(name)
        , m_make(std::move(make))
        , m_takeBack(std::move(takeBack))
    {
    }

    void redo() override { m_make(); }
    void undo() override { m_takeBack(); }

private:
    std::function<void()> m_make;
    std::function<void()> m_takeBack;
};

} // namespace copydesk
