#include "tests/bench/suite/gestures.h"

#include "core/files.h"
#include "core/measures/measures.h"
#include "tests/bench/suite/timed_desk.h"
#include "ui/library/entry_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QTabBar>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace copydesk::bench {
namespace {

void openPage(TimedDesk &desk, const char *page)
{
    desk.open(page);
    desk.waitForLibrary();
}

void clickWhenEnabled(TimedDesk &desk, const char *button)
{
    desk.waitUntil([&] { return desk.find(button)->isEnabled(); });
    desk.click(button);
}

void timeJobOf(TimedDesk &desk, const std::function<void()> &start)
{
    desk.time([&] {
        start();
        desk.waitForJob();
        desk.waitForLibrary();
    });
}

void pick(const TimedDesk &desk, const char *name, const QString &text)
{
    auto *box = desk.find<QComboBox>(name);
    const int index = box->findText(text);
    if (index < 0)
        throw Error(u"The window does not offer “%1”."_s.arg(text));
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
}

/// Opens the dialog beforehand, so that only what follows the choice is timed.
void askForFile(TimedDesk &desk, const char *action)
{
    desk.trigger(action);
    desk.waitForLibrary();
}

/// Through the preview.
void import(TimedDesk &desk, const QString &file)
{
    desk.chooseFile(file);
    clickWhenEnabled(desk, "startImport");
    desk.waitForJob();
}

void timeImport(TimedDesk &desk, const char *action, const QString &file)
{
    askForFile(desk, action);
    desk.time([&] { import(desk, file); });
}

int rowsShown(const TimedDesk &desk)
{
    return desk.find<EntryTable>("entries")->model()->rowCount();
}

void showAllArticles(TimedDesk &desk, const Task &task)
{
    desk.open("Library");
    desk.waitUntil([&] { return rowsShown(desk) == task.size; });
}

void timeViewChange(TimedDesk &desk, const std::function<void()> &change)
{
    desk.waitForLibrary();
    desk.time([&] {
        change();
        desk.waitForLibrary();
    });
}

void openTeamTab(TimedDesk &desk)
{
    constexpr int Team = 2;
    desk.open("Rate");
    desk.find<QTabBar>("rateTabs")->setCurrentIndex(Team);
    desk.waitForLibrary();
}

void pressKey(Qt::Key key)
{
    QTest::keyClick(QApplication::focusWidget(), key);
}

void beginRating(TimedDesk &desk)
{
    desk.open("Rate");
    desk.waitUntil([&] { return desk.find("raterName")->hasFocus(); });
    QTest::keyClicks(desk.find("raterName"), u"Benchmark"_s);
    pressKey(Qt::Key_Return);
    desk.waitUntil([&] { return desk.find("scales")->hasFocus(); });
}

void markAndSave(TimedDesk &desk)
{
    const QString before = desk.shown("ratingSaveState");
    pressKey(Qt::Key_3);
    desk.waitUntil([&] {
        const QString state = desk.shown("ratingSaveState");
        return state != before && state.startsWith(u"Saved");
    });
}

} // namespace

void pasteDraft(TimedDesk &desk, const Task &task)
{
    const QString text = QString::fromUtf8(readFile(task.file));
    desk.time([&] {
        desk.paste(text);
        desk.waitForWorker();
    });
}

void typeInDraft(TimedDesk &desk, const Task &task)
{
    desk.paste(QString::fromUtf8(readFile(task.file)));
    desk.waitForWorker();
    desk.waitForLibrary();
    for (const char key : QByteArray("the council put the repair off for one more year ")) {
        desk.time([&] {
            QTest::keyClick(desk.body(), key);
            desk.waitForWorker();
        });
    }
}

void openDocument(TimedDesk &desk, const Task &task)
{
    askForFile(desk, "open");
    desk.time([&] {
        desk.chooseFile(task.file);
        desk.waitUntil([&] { return desk.figure("qualityScore") >= 1; });
    });
}

void scoreLibrary(TimedDesk &desk, const Task & /*task*/)
{
    timeJobOf(desk, [&] { desk.open("Library"); }); // The window has just begun, unasked.
}

void importArticles(TimedDesk &desk, const Task &task)
{
    openPage(desk, "Library");
    askForFile(desk, "importArticles");
    desk.time([&] {
        import(desk, task.file);
        showAllArticles(desk, task);
    });
}

void openLibrary(TimedDesk &desk, const Task &task)
{
    desk.time([&] { showAllArticles(desk, task); });
}

void sortByHeadline(TimedDesk &desk, const Task &task)
{
    showAllArticles(desk, task);
    const QHeaderView *header = desk.find<EntryTable>("entries")->horizontalHeader();
    timeViewChange(desk, [&] { QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {20, 8}); });
}

void showLowest(TimedDesk &desk, const Task &task)
{
    showAllArticles(desk, task);
    timeViewChange(desk, [&] { pick(desk, "views", u"Lowest 5%"_s); });
}

void search(TimedDesk &desk, const Task &task)
{
    showAllArticles(desk, task);
    for (const char key : QByteArray("government \"white house\""))
        timeViewChange(desk, [&] { QTest::keyClick(desk.find("search"), key); });
}

void exportLibrary(TimedDesk &desk, const Task &task)
{
    const QString path = task.out + u"/all.xlsx"_s;
    showAllArticles(desk, task);
    askForFile(desk, "exportView");
    desk.time([&] {
        desk.chooseFile(path);
        desk.waitUntil([&] { return QFile::exists(path); });
    });
}

void backUp(TimedDesk &desk, const Task &task)
{
    askForFile(desk, "backUp");
    timeJobOf(desk, [&] { desk.chooseFile(task.out + u"/backup.copydesk"_s); });
}

void markScales(TimedDesk &desk, const Task & /*task*/)
{
    beginRating(desk);
    for (std::size_t scale = 0; scale < MeasureCount; ++scale)
        desk.time([&] { markAndSave(desk); });
}

void submitRatings(TimedDesk &desk, const Task & /*task*/)
{
    constexpr int Articles = 8;
    const auto story = [&] { return desk.find<QTextEdit>("ratedArticle")->document()->firstBlock().text(); };
    beginRating(desk);
    for (int article = 0; article < Articles; ++article) {
        for (std::size_t scale = 0; scale < MeasureCount; ++scale)
            markAndSave(desk);
        desk.time([&, rated = story()] {
            pressKey(Qt::Key_Return);
            desk.waitUntil([&] { return story() != rated; });
        });
    }
}

void importRatings(TimedDesk &desk, const Task &task)
{
    timeImport(desk, "importRatings", task.file);
}

void assign(TimedDesk &desk, const Task &task)
{
    openTeamTab(desk);
    desk.find<QSpinBox>("assignCount")->setValue(static_cast<int>(task.size));
    QTest::keyClicks(desk.find("assignees"), u"A, B"_s);
    desk.click("assign");
    desk.waitForLibrary();
    timeJobOf(desk, [&] { desk.chooseFile(task.out); });
}

void mergeRatings(TimedDesk &desk, const Task &task)
{
    openTeamTab(desk);
    desk.click("mergeRatings");
    desk.waitForLibrary();
    timeJobOf(desk, [&] {
        desk.chooseFile(task.file);
        clickWhenEnabled(desk, "confirmMerge");
    });
}

void exportRatings(TimedDesk &desk, const Task &task)
{
    openTeamTab(desk);
    askForFile(desk, "export_wide");
    timeJobOf(desk, [&] { desk.chooseFile(task.out + u"/all.csv"_s); });
}

void study(TimedDesk &desk, const Task & /*task*/)
{
    timeJobOf(desk, [&] { desk.open("Study"); });
}

void trainAspects(TimedDesk &desk, const Task & /*task*/)
{
    openPage(desk, "Models");
    timeJobOf(desk, [&] { clickWhenEnabled(desk, "retrain"); });
}

void importDwell(TimedDesk &desk, const Task &task)
{
    timeImport(desk, "importDwell", task.file);
}

void trainDwell(TimedDesk &desk, const Task & /*task*/)
{
    openPage(desk, "Models");
    timeJobOf(desk, [&] { clickWhenEnabled(desk, "trainDwell"); });
}

void importImpressions(TimedDesk &desk, const Task &task)
{
    timeImport(desk, "importImpressions", task.file);
}

void trainRecommender(TimedDesk &desk, const Task & /*task*/)
{
    openPage(desk, "Recommend");
    pick(desk, "comparisons", u"NRMS only"_s);
    timeJobOf(desk, [&] { clickWhenEnabled(desk, "trainRecommender"); });
}

void explainReader(TimedDesk &desk, const Task & /*task*/)
{
    openPage(desk, "Recommend");
    timeJobOf(desk, [&] { desk.find<QTabBar>("recommendTabs")->setCurrentIndex(1); });
}

} // namespace copydesk::bench
