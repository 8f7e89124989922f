#pragma once

#include "core/ratings/marks.h"

#include <QJsonArray>

#include <vector>

namespace copydesk {

class Database;

struct Note {
    QString quote; ///< The passage that it is about, or nothing for the whole article.
    QString text;

    friend bool operator==(const Note &, const Note &) = default;
};

/// All that a rater has said of an article, finished or not.
struct Sheet {
    Marks marks;
    std::vector<Note> notes;
    QString skipReason; ///< If there is one, the marks do not count.

    bool isSkip() const { return !skipReason.isEmpty(); }
    /// The reason for a skip, and each note.
    QStringList remarkLines() const;
    /// Those on one line.
    QString remarks() const;

    friend bool operator==(const Sheet &, const Sheet &) = default;
};

/// Leaves out those that say nothing.
QJsonArray toJson(const std::vector<Note> &notes);
std::vector<Note> notesFromJson(const QJsonValue &json);
QString notesText(const std::vector<Note> &notes);
/// From the columns of the library.
Sheet sheetFrom(const QString &marks, const QString &notes, const QString &skipReason = {});

/// A sheet that was handed in. It never changes: a correction is another one, and a rater's latest
/// for an article counts. A library holds a set of them, so merging libraries is taking the union.
struct Submission {
    qint64 digest = 0; ///< Its identity in every library. 0 until it is first stored.
    qint64 text = 0;
    QString rater;
    qint64 ratedAt = 0; ///< Milliseconds since 1970. Near 0 for a row of a table, which has no date.
    Sheet sheet;

    /// "2027-01-31 14:05" in local time, or nothing.
    QString timeText() const;
};

enum class Arrival : std::uint8_t {
    First,      ///< The rater's first of that article.
    Correction, ///< It replaces the one that counted.
    Outdated,   ///< It only joins the history.
    Known,
};

Arrival addSubmission(Database &database, const Submission &submission, std::optional<qint64> import = {});

/// The rater's submissions for any version of the text's article, latest first.
std::vector<Submission> historyOf(Database &database, qint64 text, const QString &rater);

struct ListedSubmission : Submission {
    QString id;
    QString title;
    bool isLatest = false;

    const QString &headline() const { return title.isEmpty() ? id : title; }
};

/// One rater's, or everyone's, oldest first.
std::vector<ListedSubmission> allSubmissions(Database &database, const QString &rater = {});

} // namespace copydesk
