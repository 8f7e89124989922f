#include "core/digest.h"
#include "core/files.h"
#include "tests/stress/hardship.h"
#include "tests/support/house_library.h"
#include "tests/support/simulated_visits.h"

#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// Enough for each importer to commit several times.
constexpr int ManyRows = 9000;

/// A digest of each thing that a user can get from the library, whatever keys its imports have had.
QStringList holdingsOf(const QString &library)
{
    Database database(library);
    QStringList digests;
    for (const char *query : {
             "SELECT id || texts.title || body FROM articles JOIN texts ON texts.key = text ORDER BY id",
             "SELECT count(*) FROM texts",
             "SELECT count(*) FROM search WHERE search MATCH 'bridge'",
             "SELECT id || rater || marks FROM ratings JOIN articles ON key = article ORDER BY 1",
             "SELECT id || ' ' || visits || ' ' || q FROM observed JOIN articles ON key = article ORDER BY "
             "id",
             "SELECT shown_at || hex(shown) || hex(clicked) FROM impressions ORDER BY 1",
             "SELECT id || hex(standing) FROM scores JOIN articles USING (text) ORDER BY 1",
             "SELECT kind || fingerprint || (key IN (SELECT value FROM settings WHERE name = 'model.' || "
             "kind)) FROM models ORDER BY 1",
         })
        digests += digestText(digestOf(database.strings(query).join(u'\n')));
    return digests;
}

QByteArray tableOf(const QByteArray &header, int rows, const std::function<QString(int)> &row)
{
    QByteArray table = header + '\n';
    for (int number = 0; number < rows; ++number)
        table += row(number).toUtf8() + '\n';
    return table;
}

QByteArray headlines(int count)
{
    return tableOf("id,title", count, [](int row) { return u"a%1,Bridge %1 reopens"_s.arg(row); });
}

} // namespace

/// Each long job, broken off and run again, must end where an unbroken run does.
/// COPYDESK_STRESS_ROUNDS repeats each kind of mishap, with other dice.
class JobsTest : public QObject
{
    Q_OBJECT

    struct Job {
        QString start; ///< The library before it.
        QStringList arguments;
        QStringList outcome;
        qint64 milliseconds = 0; ///< From its first report of progress.
    };

    QString libraryWith(const QString &name, const char *kind, const QByteArray &table)
    {
        const QString path = m_scratch.filePath(name + u".copydesk"_s);
        runCli(on(path, {u"import"_s, QString::fromLatin1(kind), u"--"_s,
                         m_scratch.write(name + u".csv"_s, table)}));
        return path;
    }

    QString copyOf(const QString &library)
    {
        return m_scratch.write(u"copy-%1/desk.copydesk"_s.arg(++m_copies), readFile(library));
    }

    static std::unique_ptr<CliProcess> begin(const Job &job, const QString &library)
    {
        auto process =
            std::make_unique<CliProcess>(on(library, QStringList{u"--progress=json"_s} + job.arguments));
        process->setReadChannel(QProcess::StandardError);
        process->waitForReadyRead(-1);
        return process;
    }

    void add(const char *name, const QString &start, const QStringList &arguments)
    {
        Job job{start, arguments};
        const QString library = copyOf(start);
        const auto process = begin(job, library);
        QElapsedTimer clock;
        clock.start();
        const CliRun run = process->finish();
        job.milliseconds = clock.elapsed();
        job.outcome = holdingsOf(library);
        QVERIFY2(run.exitCode == 0, qPrintable(run.messages));
        QVERIFY2(job.outcome != holdingsOf(start), name);
        m_jobs[name] = job;
    }

    void addRows() const
    {
        QTest::addColumn<QByteArray>("name");
        for (const QByteArray &name : m_jobs.keys()) {
            for (int round = 1; round <= std::max(1, qEnvironmentVariableIntValue("COPYDESK_STRESS_ROUNDS"));
                 ++round)
                QTest::addRow("%s %d", name.constData(), round) << name;
        }
    }

    static void verifyEnding(const Job &job, const QString &library)
    {
        const CliRun run = CliProcess(on(library, job.arguments)).finish();
        QVERIFY2(run.exitCode == 0, qPrintable(run.messages));
        QCOMPARE(namesIn(QFileInfo(library).path()), QStringList{u"desk.copydesk"_s});
        QCOMPARE(soundnessOf(library), u"ok"_s);
        QCOMPARE(holdingsOf(library), job.outcome);
    }

private Q_SLOTS:
    void initTestCase()
    {
        const auto importing = [&](const char *kind, const QByteArray &table) {
            const QString name = QString::fromLatin1(kind);
            return QStringList{u"import"_s, name, m_scratch.write(name + u".csv"_s, table)};
        };
        const QByteArray ratings = tableOf("article_id,rater,fluency,quality", ManyRows, [](int row) {
            return u"a%1,simulated,%2,%3"_s.arg(row).arg(1 + row % 5).arg(1 + row % 3);
        });
        const QByteArray visits = tableOf("article_id,seconds", 2 * ManyRows, [](int row) {
            return u"a%1,%2"_s.arg(row / 2).arg(5 + row % 211);
        });
        const auto clicks = [](int impressions, int articles) {
            return tableOf("impression,user,time,article,clicked", 2 * impressions, [=](int row) {
                return u"%1,r%2,2026-02-0%3T09:00:00Z,a%4,%5"_s.arg(row / 2)
                    .arg(row / 2 % 31)
                    .arg(1 + row / 2 % 5)
                    .arg(row * 7 % articles)
                    .arg(row % 2);
            });
        };
        const QString few = libraryWith(u"few"_s, "articles", headlines(40));
        const QString many = libraryWith(u"many"_s, "articles", headlines(ManyRows));
        add("import articles", few, importing("articles", headlines(ManyRows)));
        add("import ratings", many, importing("ratings", ratings));
        add("import dwell", many, importing("dwell", visits));
        add("import impressions", many, importing("impressions", clicks(ManyRows, ManyRows)));
        add("score", libraryWith(u"some"_s, "articles", headlines(600)), {u"refresh"_s});

        const QString rated = m_scratch.filePath(u"rated.copydesk"_s);
        QVERIFY(HouseCorpus::of(36, 36).importInto(rated));
        add("train aspects", rated, {u"train"_s, u"aspects"_s});
        const QString visited = m_scratch.filePath(u"visited.copydesk"_s);
        runCli(on(visited, {u"import"_s, u"dwell"_s, u"--create-articles"_s,
                            m_scratch.write(u"visits.csv"_s, simulatedVisits(200, 10))}));
        add("train dwell", visited, {u"train"_s, u"dwell"_s});
        libraryWith(u"clicked"_s, "articles", headlines(40));
        add("train recommender", libraryWith(u"clicked"_s, "impressions", clicks(200, 40)),
            {u"recommender"_s, u"train"_s});
    }

    void init() { m_dice.seed(digestOf(QString::fromLatin1(QTest::currentDataTag()))); }

    void survivesKills_data() const { addRows(); }
    void survivesKills()
    {
        QFETCH(const QByteArray, name);
        const Job &job = m_jobs[name];
        const QString library = copyOf(job.start);
        for (int kill = 0; kill < 2; ++kill) {
            const auto process = begin(job, library);
            process->waitForFinished(static_cast<int>(m_dice() % (job.milliseconds + 1)));
            process->kill();
            process->waitForFinished(-1);
        }
        verifyEnding(job, library);
    }

    void survivesAFullDisk_data() const { addRows(); }
    void survivesAFullDisk()
    {
        constexpr rlim_t LeastRoom = 40'000;
        constexpr rlim_t MostRoom = 400'000;
        QFETCH(const QByteArray, name);
        const Job &job = m_jobs[name];
        const QString library = copyOf(job.start);
        const CliRun run = CliProcess(on(library, job.arguments),
                                      {.fileBytes = LeastRoom + m_dice() % (MostRoom - LeastRoom)})
                               .finish();
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.messages, u"is full. Free some space");
        QCOMPARE(soundnessOf(library), u"ok"_s);
        verifyEnding(job, library);
    }

    void survivesARival_data() const { addRows(); }
    void survivesARival()
    {
        QFETCH(const QByteArray, name);
        const Job &job = m_jobs[name];
        const QString library = copyOf(job.start);
        CliProcess one(on(library, job.arguments));
        CliProcess other(on(library, job.arguments));
        for (const CliRun &run : {one.finish(), other.finish()})
            QVERIFY2(run.exitCode == 0 || run.messages.contains(u"Wait for that job"),
                     qPrintable(run.messages));
        QCOMPARE(soundnessOf(library), u"ok"_s);
        QCOMPARE(holdingsOf(library), job.outcome);
    }

    void aLockThatAKillLeftEmptyLapses()
    {
        const Job &job = m_jobs["train dwell"];
        const QString library = copyOf(job.start);
        writeFile(library + u"-training"_s, {});
        verifyEnding(job, library);
    }

private:
    Scratch m_scratch;
    QMap<QByteArray, Job> m_jobs;
    std::mt19937_64 m_dice{1};
    int m_copies = 0;
};

QTEST_GUILESS_MAIN(JobsTest)
#include "jobs_test.moc"
