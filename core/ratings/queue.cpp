#include "core/ratings/queue.h"

#include "core/error.h"
#include "core/library/database.h"
#include "core/library/texts.h"
#include "core/ratings/guide.h"
#include "core/ratings/raters.h"
#include "core/ratings/sample.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using TaskOrigin = RatingTask::Origin;

std::optional<RatingTask> nextPractice(Database &database, const QString &rater)
{
    for (qint64 position = 0; const PracticeArticle &practice : practiceArticles()) {
        RatingTask task{TaskOrigin::Practice, rater, position++, practice.article};
        Cursor row = database.query("SELECT marks, is_done FROM practice WHERE rater = ? AND position = ?",
                                    rater, task.text);
        if (!row.next())
            return task;
        task.sheet = sheetFrom(row.text(0), {});
        if (row.integer(1) == 0)
            return task;
    }
    return std::nullopt;
}

void savePractice(Database &database, const RatingTask &task, bool isDone)
{
    database.run("REPLACE INTO practice VALUES (?, ?, ?, ?)", task.rater, task.text, task.sheet.marks.text(),
                 isDone ? 1 : 0);
}

void forgetUnfinished(Database &database, const RatingTask &task)
{
    database.run("DELETE FROM unfinished_ratings WHERE text = ? AND rater = ?", task.text, task.rater);
}

bool saysTheSame(const Sheet &one, const Sheet &other)
{
    return one.marks == other.marks && one.remarks() == other.remarks();
}

std::vector<qint64> chosenTextsLeft(Database &database, const QString &rater)
{
    return database.keys("SELECT text FROM chosen_texts JOIN texts ON texts.key = text WHERE NOT EXISTS ("
                         "SELECT 1 FROM ratings WHERE ratings.article = texts.article AND rater = ?) ORDER "
                         "BY chosen_texts.key",
                         rater);
}

QString sentSettingOf(const QString &rater)
{
    return u"ratings_sent."_s + rater;
}

} // namespace

std::optional<RatingTask> nextTask(Database &database, const QString &rater)
{
    const auto from = [&](TaskOrigin origin, qint64 text) {
        RatingTask task = taskFor(database, rater, text);
        if (task.origin != TaskOrigin::Correction)
            task.origin = origin;
        return task;
    };
    const RatingProtocol protocol = RatingProtocol::of(database);
    if (const qint64 text = database.integer(
            "SELECT text FROM unfinished_ratings WHERE rater = ? ORDER BY rowid DESC", rater);
        text != 0)
        return from(TaskOrigin::Unfinished, text);
    if (auto practice = protocol.startsWithPractice ? nextPractice(database, rater) : std::nullopt)
        return practice;
    if (const qint64 text = firstChosenText(database, rater); text != 0)
        return from(TaskOrigin::Chosen, text);
    if (const qint64 text =
            database.integer("SELECT text FROM open_assignments WHERE rater = ? ORDER BY key", rater);
        text != 0)
        return from(TaskOrigin::Assigned, text);
    if (const std::vector<qint64> texts = sampleTexts(database, protocol, rater, 1); !texts.empty())
        return from(TaskOrigin::Sampled, texts.front());
    return std::nullopt;
}

RatingTask taskFor(Database &database, const QString &rater, qint64 text)
{
    RatingTask task{TaskOrigin::Chosen, rater, text, loadText(database, text)};
    if (const std::vector<Submission> history = historyOf(database, text, rater); !history.empty()) {
        task.origin = TaskOrigin::Correction;
        task.sheet = task.submitted = history.front().sheet;
    }
    if (Cursor row = database.query(
            "SELECT marks, notes FROM unfinished_ratings WHERE text = ? AND rater = ?", text, rater);
        row.next())
        task.sheet = sheetFrom(row.text(0), row.text(1));
    return task;
}

qint64 neighbouringText(Database &database, const QString &rater, qint64 text, int step)
{
    const std::vector<qint64> texts = database.keys(
        "SELECT text FROM latest_ratings AS latest WHERE rater = ?1 ORDER BY ("
        "SELECT min(rated_at) FROM ratings WHERE article = latest.article AND rater = ?1), article",
        rater);
    const auto position = std::ranges::find(texts, text) - texts.begin() + step;
    return 0 <= position && position < std::ssize(texts) ? texts[position] : 0;
}

void saveUnfinished(Database &database, const RatingTask &task)
{
    if (task.origin == TaskOrigin::Practice)
        savePractice(database, task, false);
    else if (saysTheSame(task.sheet, task.submitted))
        forgetUnfinished(database, task);
    else
        database.run("REPLACE INTO unfinished_ratings (text, rater, marks, notes) VALUES (?, ?, ?, ?)",
                     task.text, task.rater, task.sheet.marks.text(), notesText(task.sheet.notes));
}

void submit(Database &database, const RatingTask &task)
{
    Submission submission{0, task.text, task.rater, QDateTime::currentMSecsSinceEpoch(), task.sheet};
    if (task.sheet.isSkip())
        submission.sheet.marks = {};
    else if (const auto missing = task.sheet.marks.firstMissing())
        throw Error(u"%1 has no mark yet."_s.arg(infoOf(*missing).name));
    if (task.origin == TaskOrigin::Practice) {
        savePractice(database, task, true);
        return;
    }
    database.transact([&] {
        const std::vector<Submission> history = historyOf(database, task.text, task.rater);
        if (!history.empty()) // A correction counts even if the clock has been put back.
            submission.ratedAt = std::max(submission.ratedAt, history.front().ratedAt + 1);
        if (history.empty() || !saysTheSame(history.front().sheet, submission.sheet))
            addSubmission(database, submission);
        forgetUnfinished(database, task);
    });
}

void chooseTexts(Database &database, const std::vector<qint64> &texts)
{
    database.transact([&] {
        database.run("DELETE FROM chosen_texts");
        for (const qint64 text : texts)
            database.run("INSERT OR IGNORE INTO chosen_texts (text) SELECT key FROM texts WHERE key = ?",
                         text);
    });
}

qint64 firstChosenText(Database &database, const QString &rater)
{
    const std::vector<qint64> texts = chosenTextsLeft(database, rater);
    return texts.empty() ? 0 : texts.front();
}

RaterProgress RaterProgress::of(Database &database)
{
    const QString name = deskRater(database);
    return {name,
            RatingProtocol::of(database),
            database.integer("SELECT count(*) FROM (SELECT 1 FROM ratings WHERE rater = ? AND skip_reason = "
                             "'' GROUP BY article HAVING min(rated_at) >= ?)",
                             name, QDate::currentDate().startOfDay().toMSecsSinceEpoch()),
            database.integer("SELECT count(DISTINCT article) FROM ratings WHERE rater = ?", name),
            database.integer("SELECT count(*) FROM open_assignments WHERE rater = ?", name),
            std::ssize(chosenTextsLeft(database, name)),
            database.integer("SELECT 1 FROM articles") != 0,
            database.integer("SELECT count(*) FROM assignments WHERE rater = ?1 AND ifnull(import, 0) IN ("
                             "SELECT ifnull(import, 0) FROM assignments WHERE key IN (SELECT key FROM "
                             "open_assignments WHERE rater = ?1))",
                             name),
            database.integer("SELECT 1 FROM assignments WHERE rater = ? AND import IS NOT NULL", name) != 0,
            database.integer("SELECT count(*) FROM ratings WHERE rater = ?", name),
            database.setting(sentSettingOf(name)).toLongLong()};
}

void recordAsSent(Database &database, const RaterProgress &progress)
{
    database.setSetting(sentSettingOf(progress.rater), QString::number(progress.submissions));
}

bool hasText(Database &database, qint64 text)
{
    return database.integer("SELECT 1 FROM texts WHERE key = ?", text) != 0;
}

} // namespace copydesk
