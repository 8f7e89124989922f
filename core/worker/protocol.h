#pragma once

#include "core/assessment/assessment.h"
#include "core/text/article.h"

#include <variant>

/// What the window and `copydesk-cli serve` say to each other: one JSON object to a line.
namespace copydesk::protocol {

struct ScoreRequest {
    qint64 revision = 0;
    std::vector<Article> articles;
};

/// The worker is fetching the encoder.
struct Downloading {
    qint64 bytes = 0;
    qint64 total = 0;
};

/// The worker can score. It says so again if it changes device or model.
struct Ready {
    QString device;
    QString provenance; ///< Whose ratings the model learned from.
    QString notice;
};

/// The worker cannot start, and exits.
struct Unavailable {
    QString reason;
};

struct Scored {
    qint64 revision = 0;
    std::vector<Assessment> assessments;
};

/// One request failed. The worker carries on.
struct Refused {
    qint64 revision = 0; ///< 0 for a line that was no request.
    QString reason;
};

using Reply = std::variant<Downloading, Ready, Unavailable, Scored, Refused>;

QByteArray encode(const ScoreRequest &request);
QByteArray encode(const Reply &reply);

/// Nothing, for a line that is not a message.
std::optional<ScoreRequest> decodeRequest(const QByteArray &line);
std::optional<Reply> decodeReply(const QByteArray &line);

} // namespace copydesk::protocol
