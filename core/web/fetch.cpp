#include "core/web/fetch.h"

#include "core/error.h"
#include "core/library/imports.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <memory>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString secondsText(std::chrono::milliseconds time)
{
    return u"%1 seconds"_s.arg(std::chrono::duration<double>(time).count());
}

/// Reads the reply to its end. Returns why it gave up, if it did.
QString awaitReply(QNetworkReply &reply, QByteArray &bytes, const FetchLimits &limits,
                   const QDeadlineTimer &deadline, const Progress &progress)
{
    constexpr std::chrono::milliseconds Pulse(100);
    QEventLoop loop;
    QTimer pulse;
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&pulse, &QTimer::timeout, &loop, &QEventLoop::quit);
    pulse.start(Pulse);
    for (QDeadlineTimer patience(limits.silence);; loop.exec()) {
        const QByteArray piece = reply.read(limits.bytes + 1 - bytes.size());
        bytes += piece;
        if (!piece.isEmpty())
            patience.setRemainingTime(limits.silence);
        if (std::max<qint64>(bytes.size(), reply.header(QNetworkRequest::ContentLengthHeader).toLongLong())
            > limits.bytes)
            return u"it is larger than the limit of %1 MB"_s.arg(static_cast<double>(limits.bytes) / 1e6);
        if (reply.isFinished())
            return {};
        if (patience.hasExpired())
            return u"the server sent nothing for %1"_s.arg(secondsText(limits.silence));
        if (deadline.hasExpired())
            return u"it had not all come after %1"_s.arg(secondsText(limits.time));
        if (progress)
            progress(u"Fetching from %1"_s.arg(reply.url().host()), 0, 0);
    }
}

QString whyAddressIsRefused(const QUrl &url, const QUrl &previous, const FetchLimits &limits)
{
    if (!isWebAddress(url.toString()))
        return u"only http and https addresses are fetched, and %1 is neither"_s.arg(url.toDisplayString());
    if (previous.scheme() == u"https" && url.scheme() != u"https")
        return u"it leads to an address that is not secure, %1"_s.arg(url.toDisplayString());
    if (!limits.site.isEmpty() && !isSameSite(url, limits.site))
        return u"it leads away from %1"_s.arg(limits.site.host());
    return {};
}

QString whyReplyFailed(const QNetworkReply &reply)
{
    constexpr int FirstFailure = 300;
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= FirstFailure)
        return u"the server answered %1 %2"_s.arg(status)
            .arg(reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString().left(60))
            .trimmed();
    return reply.error() == QNetworkReply::NoError ? QString() : reply.errorString();
}

} // namespace

Fetched fetch(const QUrl &url, const FetchLimits &limits, const Progress &progress)
{
    const auto refuseFor = [&](const QString &reason) {
        if (!reason.isEmpty())
            throw Error(u"Cannot fetch %1: %2."_s.arg(url.toDisplayString(), reason));
    };
    QNetworkAccessManager network;
    network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    const QDeadlineTimer deadline(limits.time);
    QUrl previous;
    QUrl current = url;
    for (int redirects = 0; redirects <= limits.redirects; ++redirects) {
        refuseFor(whyAddressIsRefused(current, previous, limits));
        QNetworkRequest request(current);
        request.setHeader(QNetworkRequest::UserAgentHeader, u"Mozilla/5.0 (compatible; Copydesk)"_s);
        const std::unique_ptr<QNetworkReply> reply(network.get(request));
        QByteArray bytes;
        refuseFor(awaitReply(*reply, bytes, limits, deadline, progress));
        const QUrl target = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
        if (target.isEmpty()) {
            refuseFor(whyReplyFailed(*reply));
            return {current, reply->rawHeader("Content-Type"), bytes};
        }
        previous = std::exchange(current, current.resolved(target));
    }
    throw Error(u"Cannot fetch %1: it redirects more than %2 times."_s.arg(
        url.toDisplayString(), QString::number(limits.redirects)));
}

bool isSameSite(const QUrl &one, const QUrl &other)
{
    static const QRegularExpression service(uR"(\A(?:www|feeds?|rss)\.(?=.+\.))"_s);
    return one.host().remove(service) == other.host().remove(service) && one.port() == other.port();
}

} // namespace copydesk
