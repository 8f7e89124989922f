#pragma once

#include <QWidget>

namespace copydesk {

class JobBar;
class Notice;
class Workspace;

/// Scores whatever the library has not scored, in the background, and shows how far that has come.
class ScoringBar : public QWidget
{
    Q_OBJECT

public:
    explicit ScoringBar(Workspace &workspace, QWidget *parent = nullptr);

private:
    void lookForWork();
    void start();
    void pause(const QString &reason);

    Workspace &m_workspace;
    JobBar *m_bar;
    Notice *m_paused;
    bool m_isWantedAgain = false;
};

} // namespace copydesk
