#pragma once

#include "core/ratings/protocol.h"
#include "core/ratings/submissions.h"
#include "core/text/article.h"

/// One rater's way through a library. Nothing here tells them what a model, a reader or another rater
/// made of an article. Whatever writes has reached the disk when it returns, or else throws Error.
namespace copydesk {

/// An article before a rater, with what they have said of it so far.
struct RatingTask {
    enum class Origin : std::uint8_t { Practice, Unfinished, Chosen, Assigned, Sampled, Correction };

    Origin origin = Origin::Sampled;
    QString rater;
    qint64 text = 0; ///< For practice, the position in practiceArticles().
    Article article;
    Sheet sheet;
    Sheet submitted; ///< What a correction would replace.
};

/// Practice, then what was left unfinished, chosen in the library, assigned, and sampled.
std::optional<RatingTask> nextTask(Database &database, const QString &rater);
/// For any text, rated or not.
RatingTask taskFor(Database &database, const QString &rater, qint64 text);
/// Steps through the rater's articles in the order of first rating. From one that is not rated yet,
/// a step back leads to the latest. Returns 0 beyond either end.
qint64 neighbouringText(Database &database, const QString &rater, qint64 text, int step);

void saveUnfinished(Database &database, const RatingTask &task);
/// Needs every mark, or a reason to skip. Handing in the same sheet again adds nothing.
void submit(Database &database, const RatingTask &task);

/// Puts these at the head of the queue, in place of any chosen before.
void chooseTexts(Database &database, const std::vector<qint64> &texts);
/// The first of them that the rater has not rated, or 0.
qint64 firstChosenText(Database &database, const QString &rater);

struct RaterProgress {
    QString rater; ///< The desk's, or nothing.
    RatingProtocol protocol;
    qint64 today = 0;    ///< Articles first rated since midnight.
    qint64 done = 0;     ///< Rated or skipped.
    qint64 assigned = 0; ///< Still to do, as are the chosen.
    qint64 chosen = 0;
    bool hasArticles = false;
    qint64 assignmentSize = 0; ///< Of the assignments that are still open, with what is done of them.
    bool hasLead = false;      ///< Whether an assignment has come from another desk.
    qint64 submissions = 0;    ///< With corrections.
    qint64 sent = 0;           ///< How many of those were in the last file for the lead.

    static RaterProgress of(Database &database);
    bool hasDoneEnoughToday() const { return protocol.dailyNumber > 0 && today >= protocol.dailyNumber; }
};

/// Notes that a file for the lead holds all that the rater had submitted by then.
void recordAsSent(Database &database, const RaterProgress &progress);

/// Whether the library still has it: its import may have been undone.
bool hasText(Database &database, qint64 text);

} // namespace copydesk
