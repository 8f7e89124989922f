#pragma once

#include "tests/bench/suite/figures.h"
#include "tests/gui/desk.h"

#include <QElapsedTimer>

namespace copydesk::bench {

/// Keeps the longest stretch for which the UI thread could not take another event.
class TimedApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override;

    /// Around work that is called directly, and so is in no event.
    void beginBlock();
    void endBlock();
    /// In seconds, since the last call.
    double takeLongestBlock() { return std::exchange(m_longest, 0); }

private:
    QElapsedTimer m_block; ///< Valid during one.
    double m_longest = 0;
};

/// The real window, once its worker is ready, with a stopwatch.
class TimedDesk : public test::Desk
{
public:
    TimedDesk(TimedApplication &application, const QString &library);

    /// Runs the script, and draws what it leads to.
    void time(const std::function<void()> &script);
    /// Of several scripts: the 95th percentile of their times, their mean CPU time and their longest block.
    Figure cost() const;

    // These throw Error if a job fails, or if the wait is hopeless.
    void waitUntil(const std::function<bool()> &isDone);
    /// For the next one that succeeds.
    void waitForJob();
    /// For the library's threads to answer what the pages have asked, and what that makes them ask.
    void waitForLibrary();
    /// For the next scores.
    void waitForWorker();

private:
    void watchJobs();
    double cpuSeconds() const;

    TimedApplication &m_application;
    QObject m_listener;
    QString m_failure;
    int m_jobsDone = 0;
    int m_answers = 0;
    std::vector<Figure> m_runs;
};

} // namespace copydesk::bench
