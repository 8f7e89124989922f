#pragma once

#include "core/worker/protocol.h"

#include <QProcess>
#include <QTimer>

namespace copydesk {

/// How to start copydesk-cli.
struct WorkerCommand {
    QString program;
    QStringList options; ///< Such as --device, before the subcommand.
};

/// The window's side of `copydesk-cli serve`. It keeps one scoring request in flight, folds further
/// ones into the latest, and restarts a worker that dies or hangs. Nothing here blocks.
class Worker : public QObject
{
    Q_OBJECT

public:
    explicit Worker(WorkerCommand command, QObject *parent = nullptr);
    ~Worker() override;

    /// Also the way to try again after unavailable().
    void start();

    /// Supersedes earlier calls, whose answers are dropped.
    void score(std::vector<Article> articles);

    qint64 processId() const { return m_process.processId(); }

Q_SIGNALS:
    void starting();
    /// Follows starting() if the one before has died.
    void restarting();
    void downloading(qint64 bytes, qint64 total);
    void ready(const copydesk::protocol::Ready &worker);
    void unavailable(const QString &reason);
    /// One for each article of the latest score().
    void scored(const std::vector<copydesk::Assessment> &assessments);
    void refused(const QString &reason);

private:
    void launch();
    void sendNext();
    void readReplies();
    void onExit();
    void settle();

    void handle(const protocol::Downloading &reply);
    void handle(const protocol::Ready &reply);
    void handle(const protocol::Unavailable &reply);
    void handle(const protocol::Scored &reply);
    void handle(const protocol::Refused &reply);

    enum class State : std::uint8_t { Stopped, Starting, Idle, Busy };

    const WorkerCommand m_command;
    QProcess m_process;
    QTimer m_watchdog;
    State m_state = State::Stopped;
    qint64 m_revision = 0;
    int m_deathsInARow = 0;
    // It stays until it is answered, so that a new worker can be asked again.
    std::optional<protocol::ScoreRequest> m_wantedScores;
};

} // namespace copydesk
