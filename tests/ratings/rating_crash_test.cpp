#include "tests/ratings/office.h"

#include <QRandomGenerator>
#include <QThread>
#include <sys/wait.h>
#include <unistd.h>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// What a rater's program says after each write has returned.
struct Acknowledgement {
    qint64 text = 0;
    qint64 keys = 0; ///< 16 once Enter has been pressed.
};

Mark plannedMark(qint64 text, Measure measure)
{
    return static_cast<Mark>(1 + ((text + static_cast<int>(measure)) % 5));
}

[[noreturn]] void rateUntilKilled(const QString &path, int pipe)
{
    Database database(path);
    const auto acknowledge = [pipe](Acknowledgement message) {
        std::ignore = write(pipe, &message, sizeof message);
    };
    while (auto task = nextTask(database, u"Ana"_s)) {
        Marks &marks = task->sheet.marks;
        while (const auto measure = marks.firstMissing()) {
            marks[*measure] = plannedMark(task->text, *measure);
            saveUnfinished(database, *task);
            acknowledge({task->text, marks.given()});
        }
        submit(database, *task);
        acknowledge({task->text, MeasureCount + 1});
    }
    _exit(0);
}

/// Returns whether the kill is what ended it.
bool rateAndKill(const QString &path, QRandomGenerator &random, QMap<qint64, qint64> &acknowledged)
{
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0)
        return false;
    if (child == 0)
        rateUntilKilled(path, ends[1]);
    close(ends[1]);
    Acknowledgement message;
    for (int left = random.bounded(1, 12); read(ends[0], &message, sizeof message) == sizeof message;) {
        acknowledged[message.text] = message.keys;
        if (--left == 0) {
            QThread::usleep(random.bounded(1500));
            kill(child, SIGKILL);
        }
    }
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

} // namespace

class RatingCrashTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void losesNothingAcknowledgedInAHundredKills()
    {
        const Scratch scratch;
        const QString path = scratch.filePath(u"killed.copydesk"_s);
        Office(600).database.backUpTo(path);
        QRandomGenerator random(2016);
        QMap<qint64, qint64> acknowledged;
        for (int round = 0; round < 100; ++round) {
            QVERIFY(rateAndKill(path, random, acknowledged));
            Database database(path);
            for (const auto &[text, keys] : acknowledged.asKeyValueRange()) {
                const RatingTask found = taskFor(database, u"Ana"_s, text);
                QVERIFY(found.sheet.marks.given() + (found.origin == RatingTask::Origin::Correction ? 1 : 0)
                        >= keys);
                for (const MeasureInfo &measure : measures().first(found.sheet.marks.given()))
                    QCOMPARE(found.sheet.marks[measure.id], plannedMark(text, measure.id));
            }
        }
        Database database(path);
        QCOMPARE(database.strings("PRAGMA integrity_check"), {u"ok"_s});
        QVERIFY(ratedTexts(database).size() >= 30);
        QCOMPARE(database.integer("SELECT count(*) FROM ratings"), std::ssize(ratedTexts(database)));
    }
};

QTEST_GUILESS_MAIN(RatingCrashTest)
#include "rating_crash_test.moc"
