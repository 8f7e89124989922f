#include "core/assessment/assessment_json.h"
#include "core/error.h"
#include "core/files.h"
#include "core/importing/article_import.h"
#include "core/importing/rating_import.h"
#include "core/json.h"
#include "core/library/models.h"
#include "core/library/texts.h"
#include "core/ratings/assignments.h"
#include "core/ratings/gaps.h"
#include "core/ratings/guide.h"
#include "core/ratings/queue.h"
#include "core/ratings/raters.h"
#include "core/ratings/rating_tables.h"
#include "core/ratings/sample.h"
#include "core/ratings/team_file.h"
#include "tests/ratings/rating_support.h"

#include <QRandomGenerator>
#include <QThread>
#include <rapidcheck.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray WideHeader =
    "article_id,rater,fluency,conciseness,descriptiveness,novelty,completeness,referencing,formality,"
    "richness,attractiveness,technicality,popularity,subjectivity,sentimentality,polarity,quality\n";

Marks marksOf(const QString &signs)
{
    return Marks::fromText(signs.leftJustified(MeasureCount, signs.back())).value_or(Marks());
}

/// A library with some articles, and no practice.
class Office
{
public:
    explicit Office(int articles = 6)
    {
        database.run("PRAGMA synchronous = OFF");
        RatingProtocol{.startsWithPractice = false}.saveIn(database);
        if (articles > 0)
            importArticlesFrom(articlesCsv(articles));
    }

    void importArticlesFrom(const QByteArray &csv)
    {
        run(ImportKind::Articles, scratch.write(u"articles.csv"_s, csv), false);
    }
    ImportOutcome merge(const QString &name, const QByteArray &bytes)
    {
        return run(ImportKind::Ratings, scratch.write(name, bytes), false);
    }
    ImportOutcome merge(const QString &path) { return run(ImportKind::Ratings, path, false); }
    ImportOutcome preview(const QString &name, const QByteArray &bytes)
    {
        return run(ImportKind::Ratings, scratch.write(name, bytes), true);
    }
    QByteArray send(const QString &rater = {}) { return TeamFile::ratingsOf(database, rater).bytes(); }

    void rate(const QString &rater, const QString &id, const QString &signs, const QString &skipReason = {})
    {
        RatingTask task = taskFor(database, rater, textWithId(database, id));
        task.sheet = {marksOf(signs), {}, skipReason};
        submit(database, task);
    }
    RatingTask next(const QString &rater) { return nextTask(database, rater).value_or(RatingTask()); }
    QStringList ratings() const { return countingRatings(database.path()); }
    qint64 submissions() { return database.integer("SELECT count(*) FROM ratings"); }

    Scratch scratch;
    Database database{scratch.filePath(u"desk.copydesk"_s)};

private:
    ImportOutcome run(ImportKind kind, const QString &path, bool isPreview)
    {
        ImportRun import(database, kind, path, {.isPreview = isPreview},
                         [](const QString &, qint64, qint64) {});
        import.perform(kind == ImportKind::Articles ? importArticles : importRatings);
        return import.outcome();
    }
};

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

class RatingsTest : public QObject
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

    void keepsHistoryAndCountsTheLatest()
    {
        Office office;
        office.rate(u"Ana"_s, u"a1"_s, u"3"_s);
        office.rate(u"Ana"_s, u"a1"_s, u"3"_s);
        QCOMPARE(office.submissions(), 1);
        office.database.run("UPDATE ratings SET rated_at = rated_at + 1e9"); // The clock was wrong.
        office.rate(u"Ana"_s, u"a1"_s, u"4-3"_s);
        office.rate(u"Ana"_s, u"a2"_s, u"5"_s, u"Not an article"_s);
        QCOMPARE(office.ratings(), {u"a1 Ana 4-3333333333333"_s});
        QCOMPARE(office.submissions(), 3);
        VERIFY_CONTAINS(failureOf([&] { office.rate(u"Ana"_s, u"a3"_s, u"33."_s); }),
                        u"Descriptiveness has no mark");
    }

    void practiceComesFirstAndNeverCounts()
    {
        Office office;
        RatingProtocol().saveIn(office.database);
        QCOMPARE(practiceArticles().size(), 3);
        for (const PracticeArticle &practice : practiceArticles()) {
            QCOMPARE(practice.reference.given(), MeasureCount);
            QVERIFY(std::ranges::none_of(practice.reasons, &QString::isEmpty));
            RatingTask task = office.next(u"Ana"_s);
            QCOMPARE(task.article, practice.article);
            task.sheet.marks = practice.reference;
            submit(office.database, task);
        }
        QCOMPARE(office.next(u"Ana"_s).origin, RatingTask::Origin::Sampled);
        QCOMPARE(office.next(u"Bo"_s).origin, RatingTask::Origin::Practice);
        QCOMPARE(office.submissions(), 0);
    }

    void queuesChosenThenAssignedThenSampled()
    {
        Office office(3);
        addAssignment(office.database, textWithId(office.database, u"a2"_s), u"Ana"_s);
        chooseTexts(office.database, {textWithId(office.database, u"a1"_s)});
        for (const QString &id : {u"a1"_s, u"a2"_s, u"a0"_s}) {
            QCOMPARE(office.next(u"Ana"_s).article.id, id);
            office.rate(u"Ana"_s, id, u"3"_s);
        }
        QVERIFY(!nextTask(office.database, u"Ana"_s));
    }

    void givesEachArticleItsRatersAndNoMore()
    {
        Office office;
        const QString id = office.next(u"Ana"_s).article.id;
        office.rate(u"Ana"_s, id, u"3"_s);
        office.importArticlesFrom("id,title,body\n" + id.toUtf8() + ",Rewritten,"
                                  + QByteArray("Word ").repeated(200));
        QCOMPARE(office.next(u"Bo"_s).article.id, id);
        VERIFY_CONTAINS(office.next(u"Bo"_s).article.title, u"Story"); // As Ana read it.
        QCOMPARE(office.next(u"Bo"_s).sheet, Sheet());
        office.rate(u"Bo"_s, id, u"3"_s);
        QVERIFY(office.next(u"Cy"_s).article.id != id);
        setExcluded(office.database, u"bo"_s, true);
        QCOMPARE(office.next(u"Cy"_s).article.id, id);
    }

    void samplesEvenlyBySectionAndLength()
    {
        Office office(240);
        const RatingProtocol protocol{.startsWithPractice = false, .fewestWords = 200, .mostWords = 799};
        protocol.saveIn(office.database);
        QMap<QString, int> strata;
        for (int turn = 0; turn < 18; ++turn) {
            const QString id = office.next(u"Ana"_s).article.id;
            ++strata[office.database.strings("SELECT section || (words / 200) FROM articles WHERE id = ?", id)
                         .value(0)];
            office.rate(u"Ana"_s, id, u"3"_s);
        }
        QCOMPARE(strata.keys().join(u' '), u"Arts1 Arts2 Arts3 News1 News2 News3 Sport1 Sport2 Sport3");
        QCOMPARE(strata.values(), QList<int>(9, 2));
    }

    void putsTheWidestRangesFirst()
    {
        Office office;
        const qint64 model = addModel(office.database, ModelKind::Aspects, 1, u"Test"_s, {}, {});
        setActiveModel(office.database, ModelKind::Aspects, model);
        std::vector<qint64> widestFirst;
        for (double width = 2; const QString &id : {u"a4"_s, u"a0"_s, u"a3"_s}) {
            Assessment assessment;
            assessment.scores[Measure::Quality] = Estimate{3, 2, 2 + width};
            width -= 0.5;
            office.database.run("INSERT INTO assessments VALUES (?, ?, ?)",
                                widestFirst.emplace_back(textWithId(office.database, id)), model,
                                Blob{qCompress(jsonLine(toJson(assessment)))});
        }
        QCOMPARE(sampleTexts(office.database, {.putsLeastSureFirst = true}, u"Ana"_s, 3), widestFirst);
    }

    void sharesWorkEvenlyWithTheChosenOverlap()
    {
        Office lead(30);
        const QStringList team{u"Ana"_s, u"Bo/Li"_s, u"Bo Li"_s};
        const Report report = assignTexts(
            lead.database, {team, sampleTexts(lead.database, {}, {}, 24), 0.5, lead.scratch.path()});
        QMap<QString, QSet<QString>> given;
        for (const QString &rater : team) {
            Office desk(0);
            QCOMPARE(desk.merge(report.figures[u"files"][rater].toString()).added, 12);
            QCOMPARE(deskRater(desk.database), rater);
            for (const QString &id : desk.database.strings("SELECT id FROM articles"))
                given[rater] += id;
        }
        for (int pair = 0; pair < 3; ++pair)
            VERIFY_NEAR((given[team[pair]] & given[team[(pair + 1) % 3]]).size(), 4, 1);
        QCOMPARE(sampleTexts(lead.database, {}, {}, 24).size(), 6 + 12); // Untouched, and with one rater.
        QCOMPARE(releaseAssignments(lead.database, u"Ana"_s), 12);
    }

    void assignsNothingIfAFileCannotBeWritten()
    {
        Office lead;
        const AssignmentPlan plan{
            {u"Ana"_s}, sampleTexts(lead.database, {}, {}, 3), 1, lead.scratch.write(u"file"_s, "")};
        VERIFY_CONTAINS(failureOf([&] { assignTexts(lead.database, plan); }), plan.folder);
        QVERIFY(raters(lead.database).empty());
    }

    void ratingsStayWithTheTextThatWasRead()
    {
        Office desk;
        desk.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        Office lead(0);
        lead.importArticlesFrom("id,title,body\na1,Rewritten,A newer body.\n");
        const qint64 import = lead.merge(u"Ana.ratings"_s, desk.send()).key;
        QCOMPARE(loadText(lead.database, ratedTexts(lead.database).at(0).text).title, u"Story 1");
        QCOMPARE(loadText(lead.database, textWithId(lead.database, u"a1"_s)).title, u"Rewritten");
        undoImport(lead.database, import);
        QCOMPARE(lead.submissions(), 0);
        QCOMPARE(lead.database.integer("SELECT count(*) FROM texts"), 1);
    }

    void twoDesksSwapFilesTwice()
    {
        Office one;
        Office other;
        one.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        other.rate(u"Bo"_s, u"a1"_s, u"4"_s);
        one.merge(u"in.ratings"_s, other.send());
        other.merge(u"in.ratings"_s, one.send());
        QCOMPARE(other.merge(u"in.ratings"_s, one.send()).countsText(),
                 ImportOutcome{.duplicate = 2}.countsText());
        QCOMPARE(one.merge(u"renamed.json"_s, other.send().replace('\n', "\r\n")).duplicate, 2);
        QCOMPARE(one.ratings(), QStringList({u"a1 Ana 222222222222222"_s, u"a1 Bo 444444444444444"_s}));
        QCOMPARE(other.ratings(), one.ratings());
        QCOMPARE(one.submissions() + other.submissions(), 4);
    }

    void mergesInAnyOrderAnyNumberOfTimes()
    {
        Office desk(3);
        std::vector<QByteArray> files;
        for (int turn = 0; turn < 8; ++turn) {
            const QString rater = turn % 2 == 0 ? u"Ana"_s : u"Bo"_s;
            desk.rate(rater, u"a%1"_s.arg(turn % 3), QString::number(1 + (turn % 5)),
                      turn == 7 ? u"Broken"_s : QString());
            files.push_back(desk.send(rater));
        }
        Office lead(0);
        QVERIFY(rc::check([&] {
            auto order = *rc::gen::resize(
                6, rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 8))));
            for (const int last : {6, 7})
                order.insert(
                    order.begin()
                        + *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, std::ssize(order) + 1)),
                    last);
            lead.database.run("DELETE FROM ratings");
            for (const int file : order)
                lead.merge(u"in.ratings"_s, files[file]);
            RC_ASSERT(lead.send() == desk.send());
        }));
        QCOMPARE(lead.ratings(), desk.ratings());
    }

    void aDamagedOrNewerFileChangesNothing()
    {
        Office desk;
        desk.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        const QByteArray whole = desk.send();
        Office lead(0);
        const auto refusal = [&](const QByteArray &bytes) {
            return failureOf([&] { lead.merge(u"Ana.ratings"_s, bytes); });
        };
        for (qsizetype length = 0; length < whole.size() - 1; length += 41)
            VERIFY_CONTAINS(refusal(whole.first(length)), u"Ana.ratings is cut short");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("222222222222222", "522222222222222")), u"altered");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("Ruiz", "Diaz")), u"altered");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("file\":1", "file\":2")), u"newer Copydesk");
        QCOMPARE(
            lead.database.integer("SELECT (SELECT count(*) FROM texts) + (SELECT count(*) FROM imports)"), 0);
    }

    void previewSaysWhatAMergeWouldDo()
    {
        Office desk;
        Office lead(2);
        desk.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        lead.merge(u"in.ratings"_s, desk.send());
        desk.rate(u"Ana"_s, u"a1"_s, u"3"_s);
        desk.rate(u"Ana"_s, u"a4"_s, u"3"_s);
        const ImportOutcome foreseen = lead.preview(u"in.ratings"_s, desk.send());
        QCOMPARE(
            foreseen.notices,
            {u"This would add 1 new rating (1 by Ana); 1 correction; 1 text that the library lacked. 1 is here already."_s});
        QCOMPARE(lead.submissions(), 1);
        QCOMPARE(textWithId(lead.database, u"a4"_s), 0);
        QCOMPARE(lead.merge(u"in.ratings"_s, desk.send()).countsText(), foreseen.countsText());
    }

    void rejectsBadValuesByRow()
    {
        Office office;
        QByteArray csv =
            WideHeader + "a0,Ana,1,2.0E+00,３,4,5,,NA,4.0,1,1,1,1,1,1,2\na5,Ana,,,,,,,,,,,,,,,\n";
        for (const QByteArray start :
             {"a1,Ana,6", "a1,Ana,0", "a1,Ana,3.5", "a1,Ana,good", "a1,Ana,-1", "zz,Ana,3", "a1,,3"})
            csv += start + QByteArray(",3").repeated(14) + '\n';
        const ImportOutcome outcome = office.merge(u"team.csv"_s, csv);
        QCOMPARE(office.ratings(), {u"a0 Ana 12345--41111112"_s});
        QCOMPARE(outcome.rejected, 7);
        QCOMPARE(outcome.skipped, 1);
        VERIFY_CONTAINS(outcome.rejections.at(0), u"team.csv, row 4: fluency is “6”");
        VERIFY_CONTAINS(failureOf([&] { office.merge(u"other.csv"_s, "id,views\na1,4\n"); }),
                        u"no column for any");
    }

    void aTableCorrectsOnlyWhatItHolds()
    {
        Office office;
        office.rate(u"Ana"_s, u"a1"_s, u"3"_s);
        const QByteArray first =
            "Article;Annotator;Aspect;Score\na1;ana ;Editorial quality;5\na1;Ana;charm;5\n";
        QCOMPARE(office.merge(u"long.csv"_s, first).countsText(),
                 ImportOutcome({.updated = 1, .rejected = 1}).countsText());
        office.merge(u"wide.csv"_s, "id,rater,fluency,quality\na1,Ana,1,4\n");
        VERIFY_CONTAINS(office.merge(u"long.csv"_s, first).notices.join(u' '), u"the correction stands");
        QCOMPARE(office.ratings(), {u"a1 Ana 133333333333334"_s});
    }

    void exportsComeBackTheSame_data()
    {
        QTest::addColumn<int>("layout");
        QTest::addColumn<QString>("name");
        QTest::newRow("wide CSV") << 0 << u"out.csv"_s;
        QTest::newRow("wide XLSX") << 0 << u"out.xlsx"_s;
        QTest::newRow("long CSV") << 1 << u"out.csv"_s;
        QTest::newRow("long XLSX") << 1 << u"out.xlsx"_s;
        QTest::newRow("history") << 3 << u"out.csv"_s;
    }

    void exportsComeBackTheSame()
    {
        QFETCH(const int, layout);
        QFETCH(const QString, name);
        Office office;
        office.rate(u"=Zoë, \"Z\""_s, u"a1"_s, u"1-2345"_s);
        office.rate(u"007"_s, u"a1"_s, u"2"_s);
        office.rate(u"007"_s, u"a1"_s, u"4"_s);
        const QString path = office.scratch.filePath(name);
        exportSection(ratingLayouts().at(layout).table(office.database, {}), path);
        QCOMPARE(office.merge(path).key, 0);
        QCOMPARE(office.submissions(), 3);
        Office other;
        other.merge(path);
        QCOMPARE(other.ratings(), office.ratings());
    }

    void readsLabelStudio()
    {
        Office office;
        const ImportOutcome outcome = office.merge(fixturePath(u"ratings/label-studio.json"_s));
        QCOMPARE(outcome.rejected, 1);
        VERIFY_CONTAINS(outcome.rejections.at(0), u"task 2: quality is “9”");
        QCOMPARE(office.merge(fixturePath(u"ratings/label-studio.json"_s)).key, 0);
        office.merge(fixturePath(u"ratings/label-studio-min.json"_s));
        QCOMPARE(office.ratings(),
                 QStringList({u"a1 ana@paper.example 4-------------2"_s, u"a1 annotator 7 3--------------"_s,
                              u"a3 annotator 7 5-------------1"_s, u"new annotator 7 --2------------"_s}));
        QCOMPARE(loadText(office.database, textWithId(office.database, u"new"_s)).title, u"Ferry returns");
        QCOMPARE(remarksTable(office.database).rows.size(), 2);
    }

    void settlesGapsAndKeepsTheOriginals()
    {
        Office office;
        office.rate(u"Ana"_s, u"a1"_s, u"12-3"_s);
        office.rate(u"Bo"_s, u"a1"_s, u"3353"_s);
        const QStringList originals = office.ratings();
        QCOMPARE(gaps(office.database).size(), 1);
        const Gap gap = gaps(office.database).front();
        QCOMPARE(gap.marks, u"Ana: 1, Bo: 3");
        const auto fluency = [&] { return ratedTexts(office.database).at(0).means()[Measure::Fluency]; };
        adjudicate(office.database, gap.text, gap.measure, 5);
        QCOMPARE(fluency(), 5);
        QCOMPARE(office.ratings(), originals);
        adjudicate(office.database, gap.text, gap.measure, {});
        QCOMPARE(fluency(), 2);
        setExcluded(office.database, u"Bo"_s, true);
        QCOMPARE(fluency(), 1);
        setExcluded(office.database, u"Bo"_s, false);
        QCOMPARE(office.ratings(), originals);
        addAssignment(office.database, gap.text, u"Cy"_s);
        QVERIFY(gaps(office.database, u"Cy"_s).empty());
    }

    void worksFromTheCommandLine()
    {
        Office office;
        const auto run = [&](const QString &words) {
            return runIn(office.database.path(), words.split(u' '));
        };
        const QByteArray rows = "a1,Ana,1,,3,3,3,3,3,3,3,3,3,3,3,3,3\na1,Bo,4,3,3,3,3,3,3,3,3,3,3,3,3,3,3\n";
        QCOMPARE(run(u"import ratings "_s + office.scratch.write(u"in.csv"_s, WideHeader + rows)).exitCode,
                 0);
        QCOMPARE(run(u"export ratings --format csv"_s).output, WideHeader + rows);
        QCOMPARE(run(u"adjudicate a1 fluency 2"_s).exitCode, 0);
        QCOMPARE(run(u"gaps --format json"_s).jsonLines().at(0)[u"gaps"][0][u"settled"].toInt(), 2);
        QVERIFY(run(u"raters exclude Bo"_s).output.contains("excluded"));
        VERIFY_CONTAINS(run(u"raters restore Cy"_s).messages, u"no rater called “Cy”");
        QVERIFY(run(u"protocol --raters-per-article 3 --practice off"_s)
                    .output.contains("raters_per_article: 3"));
        QCOMPARE(run(u"assign --format json --rater Ana --rater Cy --rater Di a1 a2 --out "_s
                     + office.scratch.path())
                     .jsonLines()
                     .at(0)[u"assigned"]
                     .toInt(),
                 5);
    }
};

QTEST_GUILESS_MAIN(RatingsTest)
#include "ratings_test.moc"
