#include "core/worker/protocol.h"

#include "core/assessment/assessment_json.h"
#include "core/json.h"

using namespace Qt::StringLiterals;

namespace copydesk::protocol {
namespace {

QJsonObject fields(const ScoreRequest &request)
{
    const auto articleJson = [](const Article &article) {
        return QJsonObject{{u"title"_s, article.title}, {u"body"_s, article.body}};
    };
    return {{u"kind"_s, u"score"_s},
            {u"revision"_s, request.revision},
            {u"articles"_s, jsonArray(request.articles, articleJson)}};
}

QJsonObject fields(const Downloading &reply)
{
    return {{u"kind"_s, u"downloading"_s}, {u"bytes"_s, reply.bytes}, {u"total"_s, reply.total}};
}

QJsonObject fields(const Ready &reply)
{
    return {{u"kind"_s, u"ready"_s},
            {u"device"_s, reply.device},
            {u"provenance"_s, reply.provenance},
            {u"notice"_s, reply.notice}};
}

QJsonObject fields(const Unavailable &reply)
{
    return {{u"kind"_s, u"unavailable"_s}, {u"reason"_s, reply.reason}};
}

QJsonObject fields(const Scored &reply)
{
    const auto withPeers = [](const Assessment &assessment) {
        QJsonObject json = toJson(assessment);
        if (assessment.peers)
            json[u"peers"] = toJson(*assessment.peers);
        return json;
    };
    return {{u"kind"_s, u"scored"_s},
            {u"revision"_s, reply.revision},
            {u"assessments"_s, jsonArray(reply.assessments, withPeers)}};
}

QJsonObject fields(const Refused &reply)
{
    return {{u"kind"_s, u"refused"_s}, {u"revision"_s, reply.revision}, {u"reason"_s, reply.reason}};
}

} // namespace

QByteArray encode(const ScoreRequest &request)
{
    return jsonLine(fields(request));
}

QByteArray encode(const Reply &reply)
{
    return std::visit([](const auto &message) { return jsonLine(fields(message)); }, reply);
}

std::optional<ScoreRequest> decodeRequest(const QByteArray &line)
{
    const auto json = QJsonDocument::fromJson(line);
    const QString kind = json[u"kind"].toString();
    const auto articleFrom = [](const QJsonValue &article) {
        return Article{{}, article[u"title"].toString(), article[u"body"].toString()};
    };
    if (kind == u"score")
        return ScoreRequest{json[u"revision"].toInteger(), listFrom(json[u"articles"], articleFrom)};
    return std::nullopt;
}

std::optional<Reply> decodeReply(const QByteArray &line)
{
    const auto json = QJsonDocument::fromJson(line);
    const QString kind = json[u"kind"].toString();
    const auto assessmentFrom = [](const QJsonValue &assessment) {
        return assessmentFromJson(assessment.toObject());
    };
    if (kind == u"scored")
        return Scored{json[u"revision"].toInteger(), listFrom(json[u"assessments"], assessmentFrom)};
    if (kind == u"downloading")
        return Downloading{json[u"bytes"].toInteger(), json[u"total"].toInteger()};
    if (kind == u"ready")
        return Ready{json[u"device"].toString(), json[u"provenance"].toString(), json[u"notice"].toString()};
    if (kind == u"unavailable")
        return Unavailable{json[u"reason"].toString()};
    if (kind == u"refused")
        return Refused{json[u"revision"].toInteger(), json[u"reason"].toString()};
    return std::nullopt;
}

} // namespace copydesk::protocol
