#pragma once

#include "core/ratings/protocol.h"
#include "core/ratings/submissions.h"
#include "core/text/article.h"

namespace copydesk {

/// What desks send each other: an assignment for one rater, or ratings. It carries the very texts
/// that are rated, so it needs nothing of the library that receives it.
struct TeamFile {
    static constexpr QLatin1StringView AssignmentSuffix{".assignment"};
    static constexpr QLatin1StringView RatingsSuffix{".ratings"};

    struct Item {
        Article article;
        QString section;
        std::vector<Submission> submissions; ///< Their `text` means nothing here.
    };

    QString assignee; ///< Nothing for a file of ratings.
    RatingProtocol protocol;
    std::vector<Item> items;

    /// All that the rater has been assigned and has not sent back.
    static TeamFile assignmentFor(Database &database, const QString &rater);
    /// With their history. With no rater, everyone's.
    static TeamFile ratingsOf(Database &database, const QString &rater = {});

    QByteArray bytes() const;
    /// Throws Error if it is cut short, altered, or from a newer Copydesk.
    static TeamFile parse(const QByteArray &bytes, const QString &name);
};

bool hasTeamFileSuffix(const QString &path);
/// Whether a file is meant as one, going by its name or its first bytes.
bool isTeamFile(const QString &path);

} // namespace copydesk
