#include "core/importing/article_sieve.h"
#include "tests/support/support.h"

#include <QTest>

#include <random>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

/// Drawn from so few ids, addresses and texts that they meet in every way, and often lacking one.
std::vector<PreparedArticle> tangledRows(std::mt19937_64 &random)
{
    constexpr int Rows = 1500;
    const auto anyOf = [&](const QString &pattern) {
        return random() % 3 == 0 ? QString() : pattern.arg(random() % Rows);
    };
    std::vector<PreparedArticle> rows;
    rows.reserve(Rows);
    while (rows.size() < Rows)
        rows.push_back(
            PreparedArticle::of({anyOf(u"x.example/%1"_s), anyOf(u"Story %1"_s).left(7),
                                 anyOf(u"It is number %1."_s), false, anyOf(u"https://x.example/%1"_s)}));
    return rows;
}

QStringList articlesIn(Database &database)
{
    return database.strings(
        "SELECT id || ' ' || page || ' ' || text || ' ' || row_digest FROM articles ORDER BY key");
}

void storeEach(Database &database, const std::vector<PreparedArticle> &rows,
               std::vector<StoredArticle::Change> &changes)
{
    database.transact([&] {
        for (const PreparedArticle &row : rows)
            changes.push_back(storeArticle(database, row, 1).change);
    });
}

} // namespace

class ArticleSieveTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void storesWhatAskingTheLibraryWould_data()
    {
        QTest::addColumn<bool>("hasRival");
        QTest::newRow("alone") << false;
        QTest::newRow("while another import writes between the batches") << true;
    }

    void storesWhatAskingTheLibraryWould()
    {
        QFETCH(const bool, hasRival);
        const test::Scratch scratch;
        Database plain(scratch.filePath(u"plain.copydesk"_s));
        Database sieved(scratch.filePath(u"sieved.copydesk"_s));
        Database rival(sieved.path());
        ArticleSieve sieve(sieved);
        std::mt19937_64 random(hasRival ? 1 : 2);
        std::vector<std::vector<PreparedArticle>> batches(4);
        std::ranges::generate(batches, [&] { return tangledRows(random); });
        batches.insert(batches.end(), {batches[1], batches[0]});

        for (bool isRivals = false; const std::vector<PreparedArticle> &batch : batches) {
            std::vector<StoredArticle::Change> expected;
            std::vector<StoredArticle::Change> changes;
            storeEach(plain, batch, expected);
            if (std::exchange(isRivals, hasRival && !isRivals))
                storeEach(rival, batch, changes);
            else
                sieved.transact([&] { changes = sieve.store(batch, 1); });
            QVERIFY(changes == expected);
        }
        QCOMPARE(articlesIn(sieved), articlesIn(plain));
    }
};

QTEST_GUILESS_MAIN(ArticleSieveTest)
#include "article_sieve_test.moc"
