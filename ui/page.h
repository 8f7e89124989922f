#pragma once

#include <QWidget>

namespace copydesk {

class Workspace;

/// One of the main window's pages. It is made when it is first wanted.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(Workspace &workspace, QWidget *parent = nullptr);

protected:
    Workspace &workspace() const { return m_workspace; }

    /// Reads the library again. Called when the page is in view and the library has changed.
    virtual void refresh() = 0;

    void showEvent(QShowEvent *event) override;

private:
    Workspace &m_workspace;
    bool m_isStale = true;
};

} // namespace copydesk
