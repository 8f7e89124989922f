#pragma once

#include <QFrame>
#include <QPointer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace copydesk {

class Job;

/// A running job's stage, progress and time left, and a way to cancel it. Hidden while there is none.
class JobBar : public QFrame
{
    Q_OBJECT

public:
    explicit JobBar(QWidget *parent = nullptr);

    void follow(Job *job, const QString &opening);
    bool isBusy() const { return !m_job.isNull(); }
    void cancel();

private:
    void showProgress(const QString &stage, qint64 done, qint64 total, double secondsLeft);

    QPointer<Job> m_job;
    QLabel *m_stage;
    QProgressBar *m_bar;
    QLabel *m_left;
    QPushButton *m_cancel;
};

} // namespace copydesk
