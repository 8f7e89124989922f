#include "tests/bench/suite/timed_desk.h"

#include "core/statistics/statistics.h"
#include "tests/bench/suite/processes.h"

#include <QAbstractEventDispatcher>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace copydesk::bench {

bool TimedApplication::notify(QObject *receiver, QEvent *event)
{
    if (QThread::currentThread() != thread() || m_block.isValid())
        return QApplication::notify(receiver, event);
    beginBlock();
    const bool isHandled = QApplication::notify(receiver, event);
    endBlock();
    return isHandled;
}

void TimedApplication::beginBlock()
{
    m_block.start();
}

void TimedApplication::endBlock()
{
    if (m_block.isValid())
        m_longest = std::max(m_longest, secondsOn(m_block));
    m_block.invalidate();
}

TimedDesk::TimedDesk(TimedApplication &application, const QString &library)
    : Desk({}, library)
    , m_application(application)
{
    const Worker *worker = &window().worker();
    const auto fail = [this](const QString &reason) { m_failure = reason; };
    QObject::connect(worker, &Worker::unavailable, &m_listener, fail);
    QObject::connect(worker, &Worker::refused, &m_listener, fail);
    QObject::connect(worker, &Worker::scored, &m_listener, [this] { ++m_answers; });
    const QMetaObject::Connection ready =
        QObject::connect(worker, &Worker::ready, &m_listener, [this] { ++m_answers; });
    waitForWorker();
    QObject::disconnect(ready);
    waitForLibrary();
}

void TimedDesk::time(const std::function<void()> &script)
{
    m_application.takeLongestBlock();
    const double cpuBefore = cpuSeconds();
    QElapsedTimer clock;
    clock.start();
    m_application.beginBlock();
    script();
    m_application.endBlock();
    QApplication::processEvents(); // Layouts,
    QApplication::processEvents(); // and then painting.
    m_runs.push_back({secondsOn(clock), cpuSeconds() - cpuBefore, NAN, m_application.takeLongestBlock()});
}

Figure TimedDesk::cost() const
{
    const auto all = [this](double Figure::*field) {
        std::vector<double> values;
        std::ranges::transform(m_runs, std::back_inserter(values), field);
        return values;
    };
    return {quantile(all(&Figure::seconds), 0.95), mean(all(&Figure::cpuSeconds)),
            peakMegabytesOf(QApplication::applicationPid()), std::ranges::max(all(&Figure::longestBlock))};
}

void TimedDesk::waitUntil(const std::function<bool()> &isDone)
{
    m_application.endBlock();
    QEventLoop loop;
    // Polling would add its own delay, so this looks whenever the thread has nothing else to do.
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, &loop,
                     [&] {
                         watchJobs();
                         if (!m_failure.isEmpty() || isDone())
                             loop.quit();
                     });
    QTimer::singleShot(5min, &loop, [this] { m_failure = u"The window never got that far."_s; });
    loop.exec();
    if (!m_failure.isEmpty())
        throw Error(m_failure);
    m_application.beginBlock();
}

void TimedDesk::waitForJob()
{
    waitUntil([this, before = m_jobsDone] { return m_jobsDone > before; });
}

void TimedDesk::waitForLibrary()
{
    Workspace &workspace = window().workspace();
    for (LibraryThread *thread : {&workspace.library(), &workspace.reader(), &workspace.reader()}) {
        bool hasAnswered = false;
        thread->run(
            &m_listener, [](Library & /*library*/) {}, [&] { hasAnswered = true; },
            [this](const QString &reason) { m_failure = reason; });
        waitUntil([&] { return hasAnswered; });
    }
}

void TimedDesk::waitForWorker()
{
    waitUntil([this, before = m_answers] { return m_answers > before; });
}

void TimedDesk::watchJobs()
{
    for (const Job *job : window().workspace().findChildren<Job *>()) {
        job->disconnect(&m_listener);
        QObject::connect(job, &Job::succeeded, &m_listener, [this] { ++m_jobsDone; });
        QObject::connect(job, &Job::failed, &m_listener,
                         [this](const QString &reason) { m_failure = reason; });
    }
}

double TimedDesk::cpuSeconds() const
{
    return cpuSecondsOf(QApplication::applicationPid()) + cpuSecondsOf(window().worker().processId())
           + cpuSecondsOfEndedChildren();
}

} // namespace copydesk::bench
