#include "core/assessment/assessment_json.h"
#include "core/json.h"
#include "core/library/models.h"
#include "core/ratings/guide.h"
#include "core/ratings/raters.h"
#include "core/ratings/sample.h"
#include "tests/ratings/office.h"

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

class RatingQueueTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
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

    void measuresProgressThroughTheAssignmentsThatAreOpen()
    {
        Office lead;
        Office desk(0);
        const auto assign = [&](std::size_t count) {
            assignTexts(lead.database,
                        {{u"Ana"_s}, sampleTexts(lead.database, {}, {}, count), 1, lead.scratch.path()});
            desk.merge(lead.scratch.filePath(u"Ana.assignment"_s));
        };
        const auto rateNext = [&] {
            desk.rate(u"Ana"_s, desk.next(u"Ana"_s).article.id, u"3"_s);
            const RaterProgress progress = RaterProgress::of(desk.database);
            return std::pair(progress.assigned, progress.assignmentSize);
        };
        assign(2);
        QCOMPARE(rateNext(), (std::pair<qint64, qint64>(1, 2)));
        QCOMPARE(rateNext(), (std::pair<qint64, qint64>(0, 0)));
        assign(3);
        QCOMPARE(rateNext(), (std::pair<qint64, qint64>(2, 3)));
    }
};

QTEST_GUILESS_MAIN(RatingQueueTest)
#include "rating_queue_test.moc"
