#pragma once

#include <QDialog>

class QTreeWidget;

namespace copydesk {

class JobBar;
class Notice;
class Workspace;

/// Past imports, any of which can be undone. It deletes itself when closed.
class ImportHistory : public QDialog
{
    Q_OBJECT

public:
    ImportHistory(Workspace &workspace, QWidget *parent);

private:
    void reload();
    void undo(const QString &key);

    Workspace &m_workspace;
    QTreeWidget *m_list;
    JobBar *m_progress;
    Notice *m_notice;
};

} // namespace copydesk
