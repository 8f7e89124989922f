#include "core/library/selection.h"
#include "core/ratings/assignments.h"
#include "core/ratings/rating_tables.h"
#include "core/ratings/submissions.h"
#include "core/report/table_writer.h"
#include "tests/properties/generators.h"
#include "tests/properties/trial_library.h"

#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// What means something to a spreadsheet, or to one of the formats.
QString awkwardLine()
{
    static const QStringList pieces =
        u"= + - @ ' '= \" , ; | \\ # <b> & _x0041_ _x0041 007 1e5 1,5 TRUE null é 🔥 \u200F \uFFFF a"_s.split(
            u' ')
        + QStringList{u" "_s};
    return anyTextFrom(pieces, 4);
}

QString awkwardCell()
{
    static const QStringList gaps{u"\n"_s, u"\r\n"_s, u"\r"_s, u"\t"_s, u"\v"_s, u"\u00A0"_s, u"a\uFEFF"_s};
    const QString start = awkwardLine();
    const QString gap = anyTextFrom(gaps, 2);
    return start + gap + awkwardLine();
}

/// Unlike that of any other number.
QString awkwardName(int number)
{
    return (awkwardLine() + u'~' + QString::number(number)).simplified();
}

QString written(const QString &path, const QStringList &header, const QList<QStringList> &rows)
{
    TableWriter writer(path, header);
    for (const QStringList &row : rows)
        writer.add(Cells(row.begin(), row.end()));
    writer.finish();
    return path;
}

QStringList addAwkwardArticles(TrialLibrary &library, const QString &suffix)
{
    QStringList ids;
    QList<QStringList> rows;
    for (int number = anyBetween(1, 3); number > 0; --number) {
        ids += awkwardName(number);
        rows += {ids.last(),
                 awkwardName(number),
                 awkwardLine(),
                 awkwardLine(),
                 u"https://x.example/%1"_s.arg(number),
                 u"2026-01-2%1T%2"_s.arg(number).arg(anyOf(QStringList{u"00:00"_s, u"23:59"_s}))};
    }
    const QString path = written(library.scratch.filePath(u"articles."_s + suffix),
                                 u"id title section author url date"_s.split(u' '), rows);
    RC_ASSERT(library.import(ImportKind::Articles, path).added == ids.size());
    return ids;
}

void rateAwkwardly(TrialLibrary &library, const QStringList &ids)
{
    for (int rater = anyBetween(1, 2); rater > 0; --rater) {
        Submission submission{.rater = awkwardName(rater)};
        for (const QString &id : ids) {
            submission.text = textWithId(library.database, id);
            std::ranges::generate(submission.sheet.marks,
                                  [] { return anyOf(std::array{1, 2, 3, 4, 5, CannotJudge}); });
            submission.sheet.marks[Measure::Quality] = anyBetween(1, 5);
            addSubmission(library.database, submission);
        }
    }
}

auto articlesIn(TrialLibrary &library)
{
    return library.rowsOf("SELECT id, title, section, author, url, date(published / 1000, 'unixepoch') FROM "
                          "articles ORDER BY id",
                          6);
}

auto ratingsIn(TrialLibrary &library)
{
    return library.rowsOf(
        "SELECT id, rater, marks FROM ratings JOIN articles ON articles.key = article ORDER BY id, rater", 3);
}

/// An export gives another library the same, and its own library nothing new.
void exportAndImport(TrialLibrary &origin, TrialLibrary &copy, const QString &suffix)
{
    rateAwkwardly(origin, addAwkwardArticles(origin, suffix));
    const QString path = origin.scratch.filePath(u"out."_s + suffix);
    Selection::of(origin.database, std::make_shared<Catalogue>(Catalogue::load(origin.database)), {})
        .exportTo(origin.database, path);
    copy.import(ImportKind::Articles, path);
    RC_ASSERT(articlesIn(copy) == articlesIn(origin));
    RC_ASSERT(origin.import(ImportKind::Articles, path).key == 0);

    const RatingLayout &wideOrLong = ratingLayouts().at(anyBetween(0, 1));
    exportSection(wideOrLong.table(origin.database, {}), path);
    copy.import(ImportKind::Ratings, path);
    RC_ASSERT(ratingsIn(copy) == ratingsIn(origin));
    RC_ASSERT(origin.import(ImportKind::Ratings, path).key == 0);
}

} // namespace

class RoundTripTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char *suffix : {"csv", "xlsx", "jsonl"})
            QTest::newRow(suffix) << QString::fromLatin1(suffix);
    }

    void anyCellIsReadBackAsItWas()
    {
        QFETCH_GLOBAL(const QString, suffix);
        const Scratch scratch;
        QVERIFY(rc::check([&] {
            QList<QStringList> rows;
            for (int number = anyBetween(1, 6); number > 0; --number)
                rows += {awkwardName(number), awkwardCell(), awkwardCell()};
            const QString path =
                written(scratch.filePath(u"a."_s + suffix), {u"id"_s, u"title"_s, u"body"_s}, rows);
            readWholeTable(path, {{u"id"_s}, {u"title"_s}, {u"body"_s}}, [&](const Table &row) {
                RC_ASSERT(!rows.isEmpty());
                const QStringList cells = rows.takeFirst();
                RC_ASSERT(row[u"id"_s] == cells[0]);
                RC_ASSERT(row[u"title"_s] == cells[1]);
                RC_ASSERT(row[u"body"_s] == cells[2]);
            });
            RC_ASSERT(rows.isEmpty());
        }));
    }

    void articlesAndRatingsSurviveAnExport()
    {
        QFETCH_GLOBAL(const QString, suffix);
        TrialLibrary origin;
        TrialLibrary copy;
        QVERIFY(rc::check([&] {
            origin.database.rehearse(
                [&] { copy.database.rehearse([&] { exportAndImport(origin, copy, suffix); }); });
        }));
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
