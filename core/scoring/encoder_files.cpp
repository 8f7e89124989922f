#include "core/scoring/encoder_files.h"

#include "core/error.h"
#include "core/files.h"
#include "core/whole_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QThread>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool isIntact(const EncoderRelease::File &file, const QString &path)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return hash.addData(openForReading(path).get()) && hash.result().toHex() == file.sha256;
}

/// A file that is there only if the folder has been verified as it is now. Hashing takes longer than the
/// rest of start-up, so it is done again only when a file has changed.
QString verifiedStampOf(const EncoderRelease &release, const QString &folder, const QDir &cache)
{
    QCryptographicHash state(QCryptographicHash::Sha1);
    for (const auto &file : release.files) {
        const QFileInfo info(QDir(folder), file.name);
        state.addData(u"%1 %2 %3"_s.arg(info.canonicalFilePath())
                          .arg(info.size())
                          .arg(info.lastModified().toMSecsSinceEpoch())
                          .toUtf8()
                      + file.sha256);
    }
    return cache.filePath(QString::fromLatin1(state.result().toHex()) + u".verified"_s);
}

/// Returns what went wrong with the transfer, or nothing. Throws Error if the file cannot be written.
QString tryDownload(const QUrl &url, const EncoderRelease::File &wanted, const QString &path,
                    const std::function<void(qint64)> &progress)
{
    constexpr int StallMilliseconds = 60'000;
    WholeFile file(path);
    QNetworkAccessManager network;
    network.setTransferTimeout(StallMilliseconds);
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(url)));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    qint64 received = 0;
    std::exception_ptr failure; // It may not pass through the event loop.
    QObject::connect(reply.get(), &QNetworkReply::readyRead, reply.get(), [&] {
        const QByteArray bytes = reply->readAll();
        hash.addData(bytes);
        received += bytes.size();
        try {
            file.write(bytes);
            progress(std::min(received, wanted.size));
        } catch (...) {
            failure = std::current_exception();
        }
        if (failure || received > wanted.size)
            reply->abort();
    });
    QEventLoop loop; // The command line has no other.
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    if (failure)
        std::rethrow_exception(failure);
    if (reply->error() != QNetworkReply::NoError && received <= wanted.size)
        return reply->error() == QNetworkReply::OperationCanceledError ? u"the server stopped answering"_s
                                                                       : reply->errorString();
    if (hash.result().toHex() != wanted.sha256)
        return received < wanted.size ? u"the download was cut off"_s
                                      : u"what arrived has the wrong checksum"_s;
    file.commit();
    return {};
}

} // namespace

const EncoderRelease &pinnedEncoder()
{
    static const EncoderRelease release{
        u"intfloat/e5-small-v2"_s,
        u"ffb93f3bd4047442299a41ebb6fa998a38507c52"_s,
        {
            {u"config.json"_s, 615, "5dfb0363cd0243be179c03bcaafd1542d0fbb95e8cbcf575fff3e229342adc2f"},
            {u"vocab.txt"_s, 231'508, "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"},
            {u"model.safetensors"_s, 133'466'304,
             "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1"},
        },
    };
    return release;
}

void downloadEncoder(const EncoderRelease &release, const QUrl &hub, const QString &folder,
                     const DownloadProgress &progress)
{
    constexpr int Attempts = 3;
    qint64 total = 0;
    for (const auto &file : release.files)
        total += file.size;

    qint64 done = 0;
    for (const auto &file : release.files) {
        const QUrl url(u"%1/%2/resolve/%3/%4"_s.arg(hub.toString(QUrl::StripTrailingSlash),
                                                    release.repository, release.revision, file.name));
        const QString path = QDir(folder).filePath(file.name);
        for (int attempt = 1; !(QFile::exists(path) && isIntact(file, path)); ++attempt) {
            const QString problem =
                tryDownload(url, file, path, [&](qint64 bytes) { progress(done + bytes, total); });
            if (problem.isEmpty())
                break;
            if (attempt == Attempts)
                throw Error(
                    u"Could not download the language model %1 from %2: %3. Check the connection and try again."_s
                        .arg(release.repository, hub.host(), problem));
            QThread::msleep(250UL * attempt);
        }
        done += file.size;
    }
}

void verifyEncoder(const EncoderRelease &release, const QString &folder)
{
    for (const auto &file : release.files) {
        const QString path = QDir(folder).filePath(file.name);
        if (!isIntact(file, path))
            throw Error(
                u"%1 is damaged, or is not the file of %2 at revision %3. Copy it again from the folder that fetch-encoder prints."_s
                    .arg(path, release.repository, release.revision));
    }
}

QString provideEncoder(const QString &named, const DownloadProgress &progress)
{
    const EncoderRelease &release = pinnedEncoder();
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                     + u"/copydesk/encoders"_s);
    const QString packaged =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../share/copydesk/encoder"_s);
    QString given = named.isEmpty() ? qEnvironmentVariable("COPYDESK_ENCODER") : named;
    if (given.isEmpty() && QFile::exists(packaged))
        given = packaged;
    QString folder = given.isEmpty() ? cache.filePath(release.revision) : given;
    if (QFile::exists(verifiedStampOf(release, folder, cache)))
        return folder;

    if (given.isEmpty())
        downloadEncoder(release, QUrl(qEnvironmentVariable("HF_ENDPOINT", u"https://huggingface.co"_s)),
                        folder, progress);
    else
        verifyEncoder(release, folder);
    // A cache that cannot be written costs only time.
    std::ignore =
        cache.mkpath(u"."_s) && QFile(verifiedStampOf(release, folder, cache)).open(QIODevice::WriteOnly);
    return folder;
}

} // namespace copydesk
