#include "core/files.h"
#include "core/scoring/encoder_files.h"
#include "tests/ratings/rating_support.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

QByteArray weights()
{
    return "weights "_ba.repeated(5000);
}

QByteArray response(const QByteArray &status, const QByteArray &body, qsizetype promised)
{
    return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(promised)
           + "\r\n\r\n" + body;
}

QByteArray success(const QByteArray &body)
{
    return response("200 OK", body, body.size());
}

/// A stand-in for the hub on the loopback address. It gives its responses in turn, and repeats the last.
class Hub : public QTcpServer
{
public:
    explicit Hub(const QByteArrayList &responses)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, responses] {
            QTcpSocket *socket = nextPendingConnection();
            connect(
                socket, &QTcpSocket::readyRead, this,
                [this, socket, responses] {
                    socket->write(responses.value(m_requests++, responses.last()));
                    socket->disconnectFromHost();
                },
                Qt::SingleShotConnection);
        });
    }

    QUrl url() const { return {u"http://127.0.0.1:%1"_s.arg(serverPort())}; }
    int requests() const { return m_requests; }

private:
    int m_requests = 0;
};

} // namespace

class EncoderDownloadTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void retriesFollowsRedirectsAndDownloadsOnce()
    {
        const Hub hub({response("200 OK", weights().left(100), weights().size()),
                       response("302 Found\r\nLocation: /elsewhere", {}, 0), success(weights())});
        const test::Scratch folder;
        qint64 reported = 0;
        for (int run = 0; run < 2; ++run)
            downloadEncoder(m_release, hub.url(), folder.path(),
                            [&](qint64 bytes, qint64) { reported = bytes; });
        QCOMPARE(readFile(folder.filePath(u"w"_s)), weights());
        QCOMPARE(reported, weights().size());
        QCOMPARE(hub.requests(), 3);
    }

    void aFailureLeavesNoFile_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("reason");
        QTest::newRow("connection cut")
            << response("200 OK", weights().left(100), weights().size()) << u"closed"_s;
        QTest::newRow("too short") << success(weights().left(100)) << u"cut off"_s;
        QTest::newRow("too long") << success(weights().repeated(3)) << u"wrong checksum"_s;
        QTest::newRow("other bytes") << success(weights().toUpper()) << u"wrong checksum"_s;
        QTest::newRow("missing") << response("404 Not Found", "no", 2) << u"Not Found"_s;
    }

    void aFailureLeavesNoFile()
    {
        QFETCH(const QByteArray, answer);
        QFETCH(const QString, reason);
        const Hub hub({answer});
        const test::Scratch folder;
        const QString message = test::failureOf(
            [&] { downloadEncoder(m_release, hub.url(), folder.path(), [](qint64, qint64) {}); });
        VERIFY_CONTAINS(message, reason);
        VERIFY_CONTAINS(message, u"try again");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aDamagedFileIsFetchedAgain()
    {
        const Hub hub({success(weights())});
        const test::Scratch folder;
        const QString path = folder.write(u"w"_s, weights().toUpper());
        downloadEncoder(m_release, hub.url(), folder.path(), [](qint64, qint64) {});
        QCOMPARE(readFile(path), weights());
    }

    void aFullDiskIsNotBlamedOnTheConnection()
    {
        const Hub hub({success(weights())});
        const test::Scratch folder;
        const QString message = test::failureOf([&] {
            const test::FullDisk full;
            downloadEncoder(m_release, hub.url(), folder.path(), [](qint64, qint64) {});
        });
        VERIFY_CONTAINS(message, u"Free some space");
        QCOMPARE(hub.requests(), 1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aNamedFolderIsChecked()
    {
        const test::Scratch folder;
        folder.write(u"w"_s, weights().toUpper());
        VERIFY_CONTAINS(test::failureOf([&] { verifyEncoder(m_release, folder.path()); }), u"is damaged");
    }

private:
    EncoderRelease m_release{u"maker/model"_s,
                             u"1"_s,
                             {{u"w"_s, weights().size(),
                               QCryptographicHash::hash(weights(), QCryptographicHash::Sha256).toHex()}}};
};

QTEST_GUILESS_MAIN(EncoderDownloadTest)
#include "encoder_download_test.moc"
