#pragma once

#include "core/worker/worker.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace copydesk {

/// One run of a copydesk-cli subcommand, at low priority. It ends with exactly one of succeeded(),
/// failed() and cancelled(), then finished(), and then deletes itself. Nothing here blocks.
class Job : public QObject
{
    Q_OBJECT

public:
    /// It starts from the event loop, so there is time to connect to it.
    Job(const WorkerCommand &command, const QStringList &arguments, QObject *parent,
        const QByteArray &input = {});
    ~Job() override;

    void cancel();
    /// Makes a job that has not started yet fail instead.
    void refuse(const QString &reason);

Q_SIGNALS:
    /// `secondsLeft` is negative until it can be told.
    void advanced(const QString &stage, qint64 done, qint64 total, double secondsLeft);
    void curveExtended(const QString &curve, double step, double value);
    void succeeded(const QJsonObject &result);
    void failed(const QString &reason);
    void cancelled();
    void finished();

private:
    void readMessages();
    void advance(const QString &stage, qint64 done, qint64 total);
    void end(bool hasSucceeded);

    QProcess m_process;
    QString m_error;
    bool m_isCancelling = false;
    QString m_stage;
    qint64 m_doneAtFirst = 0;
    QElapsedTimer m_sinceFirst;
};

} // namespace copydesk
