#pragma once

#include "core/library/imports.h"

#include <QPointer>
#include <QTimer>

namespace copydesk {

class Job;
class Workspace;

/// Checks the library's feeds as they fall due, for as long as the window is open. With no feeds it
/// starts nothing, so nothing touches the network.
class FeedsTimer : public QObject
{
    Q_OBJECT

public:
    FeedsTimer(Workspace &workspace, QObject *parent);

    /// Both do nothing while a check is running.
    void checkDue();
    void checkAll();

    Job *runningCheck() const;

Q_SIGNALS:
    void checkStarted(copydesk::Job *job);

private:
    void startCheck(const QStringList &options);

    Workspace &m_workspace;
    QTimer m_timer;
    QPointer<Job> m_check;
};

} // namespace copydesk
