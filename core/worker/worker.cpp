#include "core/worker/worker.h"

#include <sys/prctl.h>

#include <csignal>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace copydesk {

Worker::Worker(WorkerCommand command, QObject *parent)
    : QObject(parent)
    , m_command(std::move(command))
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    // It does not outlive a window that is killed, even in the midst of a long article or a download.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &Worker::readReplies);
    connect(&m_process, &QProcess::finished, this, &Worker::onExit);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            handle(protocol::Unavailable{
                tr("Cannot start %1: %2.").arg(m_command.program, m_process.errorString())});
    });

    // Far longer than the longest article takes in full precision on a slow machine.
    m_watchdog.setInterval(3min);
    m_watchdog.setSingleShot(true);
    connect(&m_watchdog, &QTimer::timeout, &m_process, &QProcess::kill);
}

Worker::~Worker()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void Worker::start()
{
    m_deathsInARow = 0;
    if (m_state == State::Stopped)
        launch();
}

void Worker::score(std::vector<Article> articles)
{
    m_wantedScores = {++m_revision, std::move(articles)};
    sendNext();
}

void Worker::launch()
{
    m_state = State::Starting;
    Q_EMIT starting();
    if (m_process.state() == QProcess::NotRunning) // Otherwise onExit() is about to launch it.
        m_process.start(m_command.program, m_command.options + QStringList{u"serve"_s});
}

void Worker::sendNext()
{
    if (m_state != State::Idle || !m_wantedScores)
        return;
    m_state = State::Busy;
    m_watchdog.start();
    m_process.write(protocol::encode(*m_wantedScores));
}

void Worker::readReplies()
{
    while (m_process.canReadLine()) {
        if (const auto reply = protocol::decodeReply(m_process.readLine()))
            std::visit([this](const auto &message) { handle(message); }, *reply);
        sendNext();
    }
}

void Worker::onExit()
{
    constexpr int MostDeaths = 3;
    m_watchdog.stop();
    if (m_state == State::Stopped)
        return;
    if (++m_deathsInARow <= MostDeaths) {
        launch();
        Q_EMIT restarting();
        return;
    }
    handle(
        protocol::Unavailable{tr("The scorer keeps stopping, most likely for lack of memory. Your draft is "
                                 "safe. Close other programs, or shorten the article, and try again.")});
}

void Worker::settle()
{
    m_state = State::Idle;
    m_deathsInARow = 0;
    m_watchdog.stop();
}

void Worker::handle(const protocol::Downloading &reply)
{
    Q_EMIT downloading(reply.bytes, reply.total);
}

void Worker::handle(const protocol::Ready &reply)
{
    if (m_state == State::Starting) {
        m_state = State::Idle;
        if (!m_wantedScores)
            settle();
    }
    Q_EMIT ready(reply);
}

void Worker::handle(const protocol::Unavailable &reply)
{
    m_state = State::Stopped;
    Q_EMIT unavailable(reply.reason);
}

void Worker::handle(const protocol::Scored &reply)
{
    settle();
    if (reply.revision != m_revision)
        return;
    m_wantedScores.reset();
    Q_EMIT scored(reply.assessments);
}

void Worker::handle(const protocol::Refused &reply)
{
    settle();
    if (reply.revision == m_revision)
        m_wantedScores.reset();
    Q_EMIT refused(reply.reason);
}

} // namespace copydesk
