#include "core/ratings/assignments.h"
#include "core/ratings/team_file.h"
#include "tests/properties/generators.h"
#include "tests/properties/trial_library.h"

#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

const QStringList Ids{u"a"_s, u"b"_s, u"c"_s};
const QString Articles = u"id,title,body\na,Gate,It failed.\nb,Ferry,It sails.\nc,Café,It shuts.\n"_s;

using Desks = std::array<TrialLibrary, 3>;

void send(TrialLibrary &from, TrialLibrary &to)
{
    to.import(ImportKind::Ratings,
              to.scratch.write(u"in.ratings"_s, TeamFile::ratingsOf(from.database).bytes()));
}

/// A rater may sit at any desk, and the desks' clocks may differ or tie.
void rateAtRandom(TrialLibrary &desk, QSet<QString> &made)
{
    const QString id = anyOf(Ids);
    Submission submission{.text = textWithId(desk.database, id),
                          .rater = anyOf(QStringList{u"Ana"_s, u"Bo"_s}),
                          .ratedAt = anyBetween(1, 4)};
    submission.sheet.marks.fill(anyBetween(1, 5));
    submission.sheet.skipReason = anyBetween(0, 4) == 4 ? u"Broken"_s : QString();
    addSubmission(desk.database, submission);
    made += id + submission.rater + QString::number(submission.ratedAt) + submission.sheet.marks.text()
            + submission.sheet.skipReason;
}

auto countingRatingsIn(TrialLibrary &desk)
{
    return desk.rowsOf("SELECT id, rater, marks, skip_reason FROM latest_ratings "
                       "JOIN articles ON articles.key = article ORDER BY id, rater",
                       4);
}

void swapAndCompare(Desks &desks)
{
    QSet<QString> made;
    for (int step = anyBetween(1, 15); step > 0; --step) {
        const int from = anyBetween(0, 2);
        const int to = anyBetween(0, 2);
        if (from == to && from < 2)
            rateAtRandom(desks[from], made);
        else
            send(desks[from], desks[to]);
        rateAtRandom(desks[anyBetween(0, 1)], made);
    }
    const int hub = anyBetween(0, 2);
    for (TrialLibrary &desk : desks)
        send(desk, desks[hub]);
    for (TrialLibrary &desk : desks) {
        send(desks[hub], desk);
        RC_ASSERT(desk.database.integer("SELECT count(*) FROM ratings") == made.size());
        RC_ASSERT(countingRatingsIn(desk) == countingRatingsIn(desks[hub]));
    }
}

QString anyRowsOf(ImportKind kind)
{
    const QString id = anyOf(Ids);
    const int reader = anyBetween(1, 3);
    const int number = anyBetween(1, 5);
    if (kind == ImportKind::Ratings)
        return u"%1,Rater %2,%3\n"_s.arg(id).arg(reader).arg(number);
    if (kind == ImportKind::Dwell)
        return u"%1,u%2,%3\n"_s.arg(id).arg(reader).arg(20 * number);
    // Whole impressions: one that a later file fills in stays so, when that file is undone.
    return u"a,u%1,2026-01-0%2,%3\nb,u%1,2026-01-0%2,0\n"_s.arg(reader).arg(number).arg(anyBetween(0, 1));
}

QString anyFileOf(ImportKind kind)
{
    static const QMap<ImportKind, QString> headers{
        {ImportKind::Ratings, u"article_id,rater,quality\n"_s},
        {ImportKind::Dwell, u"article_id,user_id,seconds\n"_s},
        {ImportKind::Impressions, u"article,user,time,clicked\n"_s}};
    QString csv = headers[kind];
    for (int row = anyBetween(1, 8); row > 0; --row)
        csv += anyRowsOf(kind);
    return csv;
}

std::vector<std::string> importedInto(TrialLibrary &library)
{
    std::vector<std::string> rows;
    for (const std::string table : {"imports", "ratings", "dwell", "observed", "impressions"}) {
        const auto columns =
            library.database.integer("SELECT count(*) FROM pragma_table_info(?)", std::string_view(table));
        std::ranges::copy(library.rowsOf("SELECT * FROM " + table, static_cast<int>(columns)),
                          std::back_inserter(rows));
    }
    return rows;
}

} // namespace

class MergeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void desksThatSwapFilesInAnyOrderEndAlikeAndLoseNothing()
    {
        Desks desks; // The last has no articles but those that the files bring.
        desks[0].importCsv(ImportKind::Articles, Articles);
        desks[1].importCsv(ImportKind::Articles, Articles);
        QVERIFY(rc::check([&] {
            desks[0].database.rehearse([&] {
                desks[1].database.rehearse(
                    [&] { desks[2].database.rehearse([&] { swapAndCompare(desks); }); });
            });
        }));
    }

    void repeatingAnImportChangesNothingAndUndoingRestores_data()
    {
        QTest::addColumn<ImportKind>("kind");
        for (const ImportKind kind : {ImportKind::Ratings, ImportKind::Dwell, ImportKind::Impressions})
            QTest::newRow(qPrintable(keyOf(kind))) << kind;
    }

    void repeatingAnImportChangesNothingAndUndoingRestores()
    {
        QFETCH(const ImportKind, kind);
        TrialLibrary library;
        library.importCsv(ImportKind::Articles, Articles);
        const auto importTwoFiles = [&] {
            const QString first = anyFileOf(kind);
            const QString second = anyFileOf(kind);
            RC_LOG() << first.toStdString() << second.toStdString();
            RC_ASSERT(library.importCsv(kind, first).added > 0);
            const auto before = importedInto(library);
            const qint64 key = library.importCsv(kind, second).key;
            const auto after = importedInto(library);

            library.importCsv(kind, anyOf(QStringList{first, second}));
            RC_ASSERT(importedInto(library) == after);
            if (key != 0)
                undoImport(library.database, key);
            RC_ASSERT(importedInto(library) == before);
        };
        QVERIFY(rc::check([&] { library.database.rehearse(importTwoFiles); }));
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
