#pragma once

#include <QDialog>

class QLabel;
class QPushButton;

namespace copydesk {

class Workspace;

/// Says what each of some files from other desks would add, before any is merged.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    MergeDialog(Workspace &workspace, const QStringList &paths, QWidget *parent);

    /// Those that can be merged.
    const QStringList &soundPaths() const { return m_sound; }

private:
    void previewNext();

    Workspace &m_workspace;
    QList<std::pair<QString, QLabel *>> m_waiting;
    QStringList m_sound;
    QPushButton *m_merge = nullptr;
};

} // namespace copydesk
