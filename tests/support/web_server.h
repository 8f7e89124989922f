#pragma once

#include <QHash>
#include <QMutex>
#include <QThread>
#include <QTimer>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

namespace copydesk::test {

/// A site on the loopback address. It has a thread of its own, so a test may wait for a program that calls
/// it.
class WebServer
{
public:
    struct Reply {
        QByteArray body;
        QByteArray status = "200 OK";
        QByteArray headers;
        int delay = 0;         ///< Milliseconds before it begins.
        bool dribbles = false; ///< Never ends, but is never silent either.
    };

    WebServer()
        : m_server(new QTcpServer)
    {
        m_server->listen(QHostAddress::LocalHost);
        m_port = m_server->serverPort();
        QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
            QTcpSocket *socket = m_server->nextPendingConnection();
            QObject::connect(
                socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(socket); },
                Qt::SingleShotConnection);
        });
        m_server->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
        m_thread.start();
    }

    ~WebServer()
    {
        m_thread.quit();
        m_thread.wait();
    }
    Q_DISABLE_COPY_MOVE(WebServer)

    QString url(const QByteArray &path) const
    {
        return QStringLiteral("http://127.0.0.1:%1").arg(m_port) + QString::fromUtf8(path);
    }

    /// Returns its address.
    QString serve(const QByteArray &path, const Reply &reply)
    {
        const QMutexLocker lock(&m_mutex);
        m_replies[path] = reply;
        return url(path);
    }

    QString redirect(const QByteArray &path, const QString &target)
    {
        return serve(path, {{}, "302 Found", "Location: " + target.toUtf8() + "\r\n"});
    }

    QByteArrayList requests() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_requests;
    }

private:
    void answer(QTcpSocket *socket)
    {
        const QMutexLocker lock(&m_mutex);
        m_requests += socket->readAll().split(' ').value(1);
        const Reply reply = m_replies.value(m_requests.last(), {"No such page", "404 Not Found"});
        QTimer::singleShot(reply.delay, socket, [socket, reply] {
            // The client hangs up on a whole reply. If the server did, Qt might take it for a failure and ask
            // again.
            const bool isCutShort = reply.headers.contains("Content-Length");
            const QByteArray length =
                isCutShort || reply.dribbles
                    ? QByteArray()
                    : "Content-Length: " + QByteArray::number(reply.body.size()) + "\r\n";
            socket->write("HTTP/1.1 " + reply.status + "\r\nConnection: close\r\n" + length + reply.headers
                          + "\r\n" + reply.body);
            if (reply.dribbles) {
                auto *drip = new QTimer(socket);
                QObject::connect(drip, &QTimer::timeout, socket, [socket] { socket->write(" "); });
                drip->start(20);
            } else if (isCutShort) {
                socket->disconnectFromHost();
            }
        });
    }

    QThread m_thread;
    QTcpServer *m_server;
    quint16 m_port = 0;
    mutable QMutex m_mutex;
    QHash<QByteArray, Reply> m_replies;
    QByteArrayList m_requests;
};

} // namespace copydesk::test
