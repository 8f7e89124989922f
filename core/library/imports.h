#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <vector>

namespace copydesk {

class Database;

enum class ImportKind : std::uint8_t { Articles, Ratings, Dwell, Impressions };
inline constexpr std::array ImportKinds{ImportKind::Articles, ImportKind::Ratings, ImportKind::Dwell,
                                        ImportKind::Impressions};

QString keyOf(ImportKind kind);

struct PastImport {
    qint64 key = 0;
    QString kind;
    QString source;
    QDateTime startedAt;
    QString outcome;
};

/// Latest first.
std::vector<PastImport> pastImports(Database &database);

/// What became of each row of a file.
struct ImportOutcome {
    qint64 key = 0; ///< 0 if nothing changed, so that there is nothing to undo.
    qint64 added = 0;
    qint64 updated = 0;
    qint64 duplicate = 0;
    qint64 rejected = 0;
    qint64 skipped = 0;     ///< Such as totals, which are no fault.
    QStringList rejections; ///< The first few, with their places.
    QStringList notices;

    /// "12 added, 3 updated, 0 duplicate, 1 rejected"
    QString countsText() const;
    void add(const ImportOutcome &other);
};

/// How a file would be read, for the user to correct.
struct ImportPreview {
    struct Column {
        QString key;
        QString name; ///< The file's, or nothing.
    };

    QStringList names;
    std::vector<Column> columns;
    QList<QStringList> rows; ///< The first few, with a cell for each of the names.
    QStringList notices;
    QString problem;  ///< Why it cannot be imported so.
    QString question; ///< The option that would settle the problem, if one would: "dates" or "unit".
};

QJsonObject toJson(const ImportOutcome &outcome);
QJsonObject toJson(const ImportPreview &preview);
ImportOutcome importOutcomeFromJson(const QJsonObject &json);
ImportPreview importPreviewFromJson(const QJsonObject &json);

/// A feed that is checked on a timer.
struct Feed {
    QString url;
    int minutes = 15;          ///< As in the editorial-quality paper.
    bool fetchesPages = false; ///< For items that carry only a teaser.
    QDateTime checkedAt;
    QString outcome;

    bool isDue() const;
};

std::vector<Feed> watchedFeeds(Database &database);
/// Throws Error unless it is an http or https address.
void watchFeed(Database &database, const Feed &feed);
bool stopWatchingFeed(Database &database, const QString &url);
void recordFeedCheck(Database &database, const QString &url, const QString &outcome);

bool isWebAddress(const QString &text);

} // namespace copydesk
