#include "core/worker/job.h"

#include "core/json.h"

#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

using namespace Qt::StringLiterals;

namespace copydesk {

Job::Job(const WorkerCommand &command, const QStringList &arguments, QObject *parent, const QByteArray &input)
    : QObject(parent)
{
    m_process.setProgram(command.program);
    m_process.setArguments(command.options + QStringList{u"--progress"_s, u"json"_s} + arguments);
    m_process.setReadChannel(QProcess::StandardError);
    m_process.setChildProcessModifier([] {
        constexpr int Niceness = 10;
        setpriority(PRIO_PROCESS, 0, Niceness);
        prctl(PR_SET_PDEATHSIG, SIGTERM); // A job does not outlive a window that is killed.
    });
    connect(&m_process, &QProcess::readyReadStandardError, this, &Job::readMessages);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        end(status == QProcess::NormalExit && code == 0);
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            m_error = tr("Cannot start %1: %2.").arg(m_process.program(), m_process.errorString());
            end(false);
        }
    });
    QTimer::singleShot(0, this, [this, input] {
        if (m_isCancelling || !m_error.isEmpty()) {
            end(false);
            return;
        }
        m_process.start();
        m_process.write(input);
        m_process.closeWriteChannel();
    });
}

Job::~Job()
{
    constexpr int GraceMilliseconds = 2000;
    m_process.disconnect(this);
    m_process.terminate();
    if (!m_process.waitForFinished(GraceMilliseconds)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

void Job::cancel()
{
    m_isCancelling = true;
    m_process.terminate();
}

void Job::refuse(const QString &reason)
{
    m_error = reason;
}

void Job::readMessages()
{
    while (m_process.canReadLine()) {
        const QJsonObject message = QJsonDocument::fromJson(m_process.readLine()).object();
        if (message.contains(u"stage"))
            advance(message[u"stage"].toString(), message[u"done"].toInteger(),
                    message[u"total"].toInteger());
        else if (message.contains(u"curve"))
            Q_EMIT curveExtended(message[u"curve"].toString(), message[u"step"].toDouble(),
                                 message[u"value"].toDouble());
        else if (message.contains(u"message"))
            m_error = message[u"message"].toString();
    }
}

void Job::advance(const QString &stage, qint64 done, qint64 total)
{
    constexpr qint64 SettledMilliseconds = 1500;
    if (std::exchange(m_stage, stage) != stage) {
        m_doneAtFirst = done;
        m_sinceFirst.start();
    }
    const bool canTell = m_sinceFirst.elapsed() > SettledMilliseconds && done > m_doneAtFirst && total > 0;
    const double secondsEach =
        static_cast<double>(m_sinceFirst.elapsed()) / 1000 / static_cast<double>(done - m_doneAtFirst);
    Q_EMIT advanced(stage, done, total, canTell ? secondsEach * static_cast<double>(total - done) : -1);
}

void Job::end(bool hasSucceeded)
{
    if (hasSucceeded)
        Q_EMIT succeeded(QJsonDocument::fromJson(m_process.readAllStandardOutput()).object());
    else if (m_isCancelling)
        Q_EMIT cancelled();
    else if (m_process.exitStatus() == QProcess::CrashExit || m_error.isEmpty())
        Q_EMIT failed(tr("The job was stopped before it had finished, perhaps for lack of memory. What the "
                         "library held is safe: try again."));
    else
        Q_EMIT failed(m_error);
    Q_EMIT finished();
    deleteLater();
}

} // namespace copydesk
