#include "core/json.h"
#include "core/library/library.h"
#include "core/ratings/queue.h"
#include "core/ratings/team_file.h"
#include "core/scoring/model_file.h"
#include "tests/ratings/rating_support.h"
#include "tests/stress/hardship.h"

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// Processors round differently, even in full precision.
constexpr double Rounding = 0.005;

QString storedPath(const QString &name)
{
    return fixturePath(u"stored/"_s + name);
}

QString modelPath(const QString &kind)
{
    return storedPath(kind + u"-1.1.copydesk-model"_s);
}

QJsonObject weakSampleScoredWith(const QStringList &options)
{
    return runCli(options + u"--precision full score - --format jsonl"_s.split(u' '),
                  sampleText(u"weak"_s).toUtf8())
        .jsonLines()
        .value(0);
}

void verifyAspectScores(const QJsonObject &scored)
{
    constexpr std::array Aspects{3.4819, 3.4023, 3.3579, 2.8496, 3.7158, 2.6129, 2.6841,
                                 3.0276, 3.0148, 3.0933, 3.1517, 2.5257, 2.3453, 2.5249};
    std::vector<double> scores;
    const QJsonObject byKey = scored[u"aspects"].toObject(); // In the order of the alphabet.
    for (const QJsonValueConstRef aspect : byKey)
        scores.push_back(aspect[u"score"].toDouble());
    QCOMPARE(scores.size(), Aspects.size());
    for (std::size_t index = 0; index < scores.size(); ++index)
        VERIFY_NEAR(scores[index], Aspects.at(index), Rounding);
    VERIFY_NEAR(scored[u"quality"][u"score"].toDouble(), 3.0921, Rounding);
    VERIFY_NEAR(scored[u"quality"][u"low"].toDouble(), 2.1304, Rounding);
}

void verifyFittedModels(const QString &library)
{
    const QJsonObject scored = weakSampleScoredWith(on(library, {}));
    verifyAspectScores(scored);
    VERIFY_NEAR(scored[u"dwell"][u"q"].toDouble(), 5.4596, Rounding);

    const QJsonObject list =
        runIn(library, u"--precision full recommender rank --reader r1 --top 1"_s.split(u' '))
            .jsonLines()
            .value(0);
    QCOMPARE(list[u"articles"][0][u"id"], u"a28"_s);
    VERIFY_NEAR(list[u"articles"][0][u"score"].toDouble(), 7.29, Rounding);
}

} // namespace

/// What users have stored opens in every later release, and scores as it did. The files in fixtures/stored
/// never change: make_stored_fixtures.py adds those of a new version.
class StoredFormatsTest : public QObject
{
    Q_OBJECT

    QString copyOf(const QString &name)
    {
        return m_scratch.write(QString::number(++m_copies) + name, readFile(storedPath(name)));
    }

    QString newLibrary() { return m_scratch.filePath(u"%1.copydesk"_s.arg(++m_copies)); }

private Q_SLOTS:
    void todaysFormatsHaveFixtures()
    {
        const QJsonObject stamp = stamped({});
        const int team =
            jsonObjectFrom(QByteArrayView(TeamFile().bytes())).value(u"copydesk_team_file").toInt();
        QStringList names{u"library-%1.copydesk"_s.arg(Database(newLibrary()).integer("PRAGMA user_version")),
                          u"team-%1.assignment"_s.arg(team), u"team-%1.ratings"_s.arg(team)};
        for (const ModelKind kind : ModelKinds)
            names += u"%1-%2.%3.copydesk-model"_s.arg(keyOf(kind))
                         .arg(stamp[u"format_version"].toInt())
                         .arg(stamp[u"feature_version"].toInt());
        for (const QString &name : std::as_const(names))
            QVERIFY2(QFile::exists(storedPath(name)),
                     qPrintable(u"Run make_stored_fixtures.py to add "_s + name));
    }

    void todaysLibraryHasARowInEveryTable()
    {
        Database database(
            copyOf(u"library-%1.copydesk"_s.arg(Database(newLibrary()).integer("PRAGMA user_version"))));
        for (const QString &table : database.strings("SELECT name FROM sqlite_schema WHERE type = 'table'"))
            QVERIFY2(database.integer("SELECT count(*) FROM " + table.toStdString()) > 0, qPrintable(table));
    }

    /// So a step of the schema cannot be edited once it has a fixture.
    void everyLibraryMigratesToWhatANewOneIs()
    {
        const auto schemaOf = [](const QString &path) {
            return Database(path).strings("SELECT sql FROM sqlite_schema ORDER BY name");
        };
        for (qint64 version = Database(newLibrary()).integer("PRAGMA user_version"); version > 0; --version) {
            const QString library = copyOf(u"library-%1.copydesk"_s.arg(version));
            QCOMPARE(schemaOf(library), schemaOf(newLibrary()));
            QCOMPARE(soundnessOf(library), u"ok"_s);
            QCOMPARE(Library(library).drafts.list().at(0).opening, u"Mayor quits"_s);
        }
    }

    void everyModelAndTeamFileIsTakenIn()
    {
        const QString library = newLibrary();
        for (const QFileInfo &file :
             QDir(storedPath({})).entryInfoList({u"*.copydesk-model"_s, u"team-*"_s})) {
            const QString command =
                hasTeamFileSuffix(file.fileName()) ? u"import ratings"_s : u"models import"_s;
            const CliRun run = runIn(library, command.split(u' ') << file.filePath());
            QVERIFY2(run.exitCode == 0, qPrintable(run.messages));
        }
    }

    void importedModelsAreNumberedOnFromTheGeneralOne()
    {
        const QString library = newLibrary();
        for (const auto &[kind, version] : {std::pair{u"aspects"_s, 2}, {u"aspects"_s, 2}, {u"dwell"_s, 3}}) {
            const CliRun run =
                runIn(library, {u"models"_s, u"import"_s, modelPath(kind), u"--format=json"_s});
            QCOMPARE(run.jsonLines().value(0).value(u"version"), version);
        }
    }

    void library2KeepsItsDraftAndRatings()
    {
        const QString path = copyOf(u"library-2.copydesk"_s);
        Library library(path);
        const Draft draft = library.drafts.load(u"d1"_s).value_or(Draft());
        QCOMPARE(draft.body.marks.at(0).link, u"https://news.example/"_s);
        QCOMPARE(draft.otherHeadlines, QStringList{u"Mayor goes"_s});

        const QStringList ratings = countingRatings(path);
        QCOMPARE(ratings.size(), 46);
        QVERIFY(ratings.contains(u"a0 two 4444444444444-1"));
        QCOMPARE(allSubmissions(library.database).size(), 49);
        QCOMPARE(ratedTexts(library.database).front().adjudicated[Measure::Quality], 3);
        const Sheet unfinished = taskFor(library.database, u"one"_s, 59).sheet;
        QCOMPARE(unfinished.marks.text(), u"1234-.........."_s);
        QCOMPARE(unfinished.notes.at(0).text, u"Come back to this."_s);
    }

    void library2KeepsItsArticlesScoresAndVisits()
    {
        const QString library = copyOf(u"library-2.copydesk"_s);
        const QList<QJsonObject> articles =
            runIn(library, u"list --no-scoring --format jsonl"_s.split(u' ')).jsonLines();
        QCOMPARE(articles.size(), 60);
        const auto a13 = std::ranges::find(
            articles, u"a13"_s, [](const QJsonObject &article) { return article[u"id"].toString(); });
        QVERIFY(a13 != articles.end());
        QCOMPARE((*a13)[u"quality"][u"high"], 1.9127);
        QCOMPARE((*a13)[u"dwell"][u"q"], 3.5684);
        QCOMPARE((*a13)[u"observed"][u"q"], 3.5333);
        QCOMPARE((*a13)[u"observed"][u"visits"], 30);
        QCOMPARE(runIn(library, u"list --no-scoring --search corrected --format jsonl"_s.split(u' '))
                     .jsonLines()
                     .value(0)
                     .value(u"id"),
                 u"a59"_s);
    }

    void library2ScoresAndRanksAsItDid() { verifyFittedModels(copyOf(u"library-2.copydesk"_s)); }

    void models1ScoreAndRankAsTheyDid()
    {
        const QString library = copyOf(u"library-2.copydesk"_s);
        Database(library).run("UPDATE models SET file = x'00' WHERE file NOT NULL");
        for (const ModelKind kind : ModelKinds)
            QCOMPARE(
                runIn(library, {u"models"_s, u"import"_s, u"--activate"_s, modelPath(keyOf(kind))}).exitCode,
                0);
        verifyFittedModels(library);
    }

    void aModelFolder1ScoresAsItDid()
    {
        const Scratch folder;
        const ModelFile file = ModelFile::read(modelPath(u"aspects"_s));
        for (const auto &[name, part] : file.parts.asKeyValueRange())
            folder.write(name, part);
        verifyAspectScores(weakSampleScoredWith({u"--model"_s, folder.path()}));
    }

    void teamFiles1BringTheirArticlesAndRatings()
    {
        const QString library = newLibrary();
        runIn(library, {u"import"_s, u"ratings"_s, storedPath(u"team-1.assignment"_s),
                        storedPath(u"team-1.ratings"_s)});
        Database database(library);
        const RaterProgress progress = RaterProgress::of(database);
        QCOMPARE(progress.rater, u"two"_s);
        QCOMPARE(progress.assigned, 2);
        QCOMPARE(countingRatings(library),
                 countingRatings(copyOf(u"library-2.copydesk"_s)).filter(u" two "_s));
    }

private:
    Scratch m_scratch;
    int m_copies = 0;
};

QTEST_GUILESS_MAIN(StoredFormatsTest)
#include "stored_formats_test.moc"
