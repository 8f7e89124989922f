#include "core/library/texts.h"
#include "core/ratings/gaps.h"
#include "core/ratings/rating_tables.h"
#include "tests/ratings/office.h"

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

class RatingTablesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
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

    void knowsAnIdThatWasWrittenAsADecimal()
    {
        Office office(0);
        office.importArticlesFrom("id,title\n7,Dam opens\n8,Mayor quits\n8.0,Gate fails\n");
        office.merge(u"team.csv"_s, "id,rater,quality\n7.0,Ana,2\n8.0,Ana,4\n");
        QCOMPARE(office.ratings(), (QStringList{u"7 Ana --------------2"_s, u"8.0 Ana --------------4"_s}));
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
        QCOMPARE(submissionsWithRemarks(office.database).size(), 2);
    }
};

QTEST_GUILESS_MAIN(RatingTablesTest)
#include "rating_tables_test.moc"
