// Times what a rater waits for, on a copy of a library: rating_bench LIBRARY

#include "core/library/database.h"
#include "core/ratings/queue.h"
#include "core/ratings/raters.h"
#include "tests/support/support.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

template <typename Work>
void timeInto(std::vector<double> &milliseconds, Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
}

void report(const char *name, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    QTextStream(stdout) << name << ": median " << milliseconds.at(milliseconds.size() / 2) << " ms, slowest "
                        << milliseconds.back() << " ms\n";
}

void timeRating(const QString &path)
{
    constexpr int Articles = 20;
    const QString rater = u"benchmark"_s;
    Database database(path);
    RatingProtocol{.startsWithPractice = false}.saveIn(database);
    setDeskRater(database, rater);
    std::vector<double> keys;
    std::vector<double> enters;
    std::optional<RatingTask> task = nextTask(database, rater);
    for (int article = 0; article < Articles && task; ++article) {
        RatingTask current = *task;
        for (Mark &mark : current.sheet.marks) {
            mark = 3;
            timeInto(keys, [&] { saveUnfinished(database, current); });
        }
        timeInto(enters, [&] {
            submit(database, current);
            RaterProgress::of(database);
            task = nextTask(database, rater);
        });
    }
    report("A key, until it is on the disk", keys);
    report("Enter, until the next article is found", enters);
}

} // namespace

int main(int argc, char **argv)
{
    try {
        const QCoreApplication application(argc, argv);
        const test::Scratch scratch;
        const QString copy = scratch.filePath(u"copy.copydesk"_s);
        Database(QCoreApplication::arguments().value(1)).backUpTo(copy);
        timeRating(copy);
        return EXIT_SUCCESS;
    } catch (const std::exception &failure) {
        QTextStream(stderr) << failure.what() << '\n';
        return EXIT_FAILURE;
    }
}
