#include "core/files.h"
#include "core/library/library.h"
#include "core/library/library_hold.h"
#include "tests/ratings/rating_support.h"
#include "tests/stress/hardship.h"

#include <future>
#include <latch>
#include <random>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

/// What can befall a library's file, and the files that are written from it.
class LibraryMishapsTest : public QObject
{
    Q_OBJECT

    CliRun run(const QString &command, const Caps &caps = {}) const
    {
        return CliProcess(on(m_path, command.split(u' ')), caps).finish();
    }

    void protect(const QString &what) const
    {
        setWritable(m_path, what == u"folder");
        setWritable(m_folder->path(), what == u"file");
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(runCli({u"fetch-encoder"_s}).exitCode, 0);
        obeyPermissions();
    }

    void init()
    {
        m_folder = std::make_unique<Scratch>();
        m_path = m_folder->write(u"desk?#%20.copydesk"_s, storedLibrary());
    }

    void cleanup() { setWritable(m_folder->path(), true); }

    void aReadOnlyLibraryCanBeReadAndIsLeftAsItWas_data()
    {
        QTest::addColumn<QString>("what");
        QTest::newRow("file") << u"file"_s;
        QTest::newRow("folder") << u"folder"_s;
    }

    void aReadOnlyLibraryCanBeReadAndIsLeftAsItWas()
    {
        QFETCH(const QString, what);
        const Scratch elsewhere;
        const QString story = elsewhere.write(u"story.txt"_s, sampleText(u"good"_s).toUtf8());
        const QStringList reads{u"list --search flood"_s, u"study"_s,
                                u"export ratings"_s,      u"dwell"_s,
                                u"models list"_s,         u"recommender rank"_s,
                                u"score "_s + story,      u"back-up "_s + elsewhere.filePath(u"copy"_s)};
        const QByteArray before = readFile(m_path);
        protect(what);
        for (const QString &command : reads) {
            const CliRun read = run(command);
            QVERIFY2(read.exitCode == 0, qPrintable(command + u": "_s + read.messages));
            QVERIFY(command.startsWith(u"back-up") || read.output.size() > 100);
        }
        for (const QString &command : {u"import articles "_s + story, u"train aspects"_s,
                                       u"raters exclude two"_s, u"imports undo 1"_s}) {
            const CliRun write = run(command);
            QCOMPARE(write.exitCode, 1);
            VERIFY_CONTAINS(write.messages, u"is read-only");
        }
        QCOMPARE(countingRatings(elsewhere.filePath(u"copy"_s)), countingRatings(m_path));
        QCOMPARE(readFile(m_path), before);
        QCOMPARE(namesIn(m_folder->path()).size(), 1);
    }

    void aReadOnlyLibraryListsWhatHasNoScore()
    {
        QCOMPARE(run(u"models reset aspects"_s).exitCode, 0);
        protect(u"both"_s);
        const CliRun listing = run(u"list --format jsonl"_s);
        QCOMPARE(listing.jsonLines().size(), 60);
        VERIFY_CONTAINS(listing.messages, u"read-only");
    }

    void aReadOnlyLibraryOfAnOlderVersionOpens()
    {
        writeFile(m_path, readFile(fixturePath(u"stored/library-1.copydesk"_s)));
        protect(u"both"_s);
        Library library(m_path);
        QCOMPARE(library.drafts.list().at(0).opening, u"Mayor quits"_s);
        VERIFY_CONTAINS(failureOf([&] { library.database.setSetting(u"a"_s, u"b"_s); }), u"is read-only");
    }

    void aReaderSeesTheLatestChangesAndWritesOnceItMay()
    {
        Database owner(m_path);
        owner.setSetting(u"note"_s, u"only in the log"_s);
        protect(u"both"_s);
        Database reader(m_path);
        QVERIFY(reader.isReadOnly());
        QCOMPARE(reader.setting(u"note"_s), u"only in the log"_s);

        setWritable(m_path, true);
        setWritable(m_folder->path(), true);
        reader.catchUp();
        reader.setSetting(u"note"_s, u"written"_s);
        QCOMPARE(owner.setting(u"note"_s), u"written"_s);
    }

    void aLibraryOnAFullDiskCanBeRead()
    {
        const QByteArray ratings = run(u"export ratings"_s).output;
        QCOMPARE(run(u"export ratings"_s, {.fileBytes = 0}).output, ratings);
        VERIFY_CONTAINS(run(u"raters exclude two"_s, {.fileBytes = 0}).messages, u"is full. Free some space");
        QCOMPARE(run(u"raters exclude two"_s).exitCode, 0);
    }

    void aFullDiskLeavesTheOldFile_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        QTest::newRow("backup") << u"back-up"_s << u"old.copydesk"_s;
        QTest::newRow("model") << u"models export 2"_s << u"old.copydesk-model"_s;
        QTest::newRow("team file") << u"export ratings --rater two --out"_s << u"old.ratings"_s;
        QTest::newRow("CSV") << u"export ratings --out"_s << u"old.csv"_s;
        QTest::newRow("workbook") << u"export ratings --out"_s << u"old.xlsx"_s;
        QTest::newRow("JSON Lines") << u"list --out"_s << u"old.jsonl"_s;
    }

    void aFullDiskLeavesTheOldFile()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, name);
        const Scratch folder;
        const QString path = folder.write(name, "old");
        const CliRun failed = run(command + u' ' + path, {.fileBytes = 1000});
        QCOMPARE(failed.exitCode, 1);
        VERIFY_CONTAINS(failed.messages, u"Free some space");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(namesIn(folder.path()), QStringList{name});
    }

    /// Here there is room for the packed workbook, but not for its sheet in the temporary folder.
    void aWorkbookIsNeverCutShort()
    {
        const QString path = m_folder->filePath(u"stories.xlsx"_s);
        VERIFY_CONTAINS(run(u"list --out "_s + path, {.fileBytes = 40'000}).messages, u"Free some space");
        QVERIFY(!QFile::exists(path));
    }

    void aLibraryThatIsMovedWhileOpenTakesItsLatestChangesAlong()
    {
        const QString moved = m_folder->filePath(u"moved.copydesk"_s);
        Database database(m_path);
        database.setSetting(u"note"_s, u"saved"_s);
        QVERIFY(QFile::rename(m_path, moved));
        VERIFY_CONTAINS(run(u"imports list"_s).messages, u"Put the library back");
        VERIFY_CONTAINS(failureOf([&] { database.setSetting(u"note"_s, u"lost"_s); }), u"has been moved");
        QCOMPARE(Database(moved).setting(u"note"_s), u"saved"_s);

        QVERIFY(QFile::rename(moved, m_path));
        database.setSetting(u"note"_s, u"back"_s);
        QCOMPARE(Database(m_path).setting(u"note"_s), u"back"_s);
    }

    /// As a file dialog does, to learn each file's type.
    void aLookIntoItsFilesDoesNotCutAnOpenLibraryOff()
    {
        Database database(m_path);
        for (const QString &name : namesIn(m_folder->path()))
            readFile(m_folder->filePath(name));
        QCOMPARE(run(u"raters exclude two"_s).exitCode, 0);
        database.run("INSERT INTO excluded_raters VALUES ('one')");
        QCOMPARE(run(u"raters restore one"_s).exitCode, 0);
        QCOMPARE(database.strings("SELECT name FROM excluded_raters ORDER BY name"),
                 (QStringList{u"careless"_s, u"two"_s}));
    }

    void aLongJobSeesWhoIsWaitingAndLetsThemWrite()
    {
        const QString name = QFileInfo(m_path).canonicalFilePath();
        const QDeadlineTimer patience(std::chrono::minutes(2));
        Database database(m_path);
        std::unique_ptr<CliProcess> waiter;
        bool wasSeen = false;
        bool hasWritten = false;
        database.transactInTurns([&] {
            if (!waiter) {
                wasSeen = !isAnotherProgramWaiting(name);
                waiter = std::make_unique<CliProcess>(on(m_path, u"raters exclude two"_s.split(u' ')));
                wasSeen &= QTest::qWaitFor([&] { return isAnotherProgramWaiting(name); }, 60'000);
            }
            hasWritten = database.integer("SELECT 1 FROM excluded_raters WHERE name = 'two'") != 0;
            return !hasWritten && !patience.hasExpired();
        });
        QCOMPARE(waiter->finish().exitCode, 0);
        QVERIFY(wasSeen);
        QVERIFY(hasWritten);
        QVERIFY(!isAnotherProgramWaiting(name));
    }

    void manyMayCreateOneLibraryAtOnce()
    {
        constexpr int Rivals = 4;
        for (int round = 0; round < 20; ++round) {
            const QString path = m_folder->filePath(QString::number(round));
            std::latch start(Rivals);
            std::array<std::future<QString>, Rivals> failures;
            for (std::future<QString> &failure : failures) {
                failure = std::async(std::launch::async, [&] {
                    start.arrive_and_wait();
                    return failureOf([&] { Database(path).setSetting(u"note"_s, path); });
                });
            }
            for (std::future<QString> &failure : failures)
                QCOMPARE(failure.get(), QString());
        }
    }

    void aDamagedLibraryIsNamedAsSuchAndLeftAlone_data()
    {
        constexpr qsizetype Page = 1024;
        const QByteArray whole = storedLibrary();
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("cut in half") << whole.first(whole.size() / 2);
        QTest::newRow("cut in its header") << whole.first(50);
        QTest::newRow("header overwritten") << QByteArray(Page, 'x') + whole.sliced(Page);
        QTest::newRow("pages zeroed")
            << whole.first(4 * Page) + QByteArray(60 * Page, 0) + whole.sliced(64 * Page);
    }

    void aDamagedLibraryIsNamedAsSuchAndLeftAlone()
    {
        QFETCH(const QByteArray, bytes);
        writeFile(m_path, bytes);
        const CliRun listing = run(u"list"_s);
        QCOMPARE(listing.exitCode, 1);
        VERIFY_CONTAINS(listing.messages, u"damaged");
        VERIFY_CONTAINS(listing.messages, u"backup");
        QVERIFY(readFile(m_path) == bytes);
    }

    void scatteredDamageCrashesNothing()
    {
        const QByteArray whole = readFile(m_path);
        const QStringList commands{u"list --format jsonl --with-text"_s,
                                   u"study"_s,
                                   u"export ratings --layout history"_s,
                                   u"dwell"_s,
                                   u"recommender evaluate"_s,
                                   u"models list"_s};
        std::mt19937 dice(1);
        for (int round = 0;
             round < commands.size() * std::max(1, qEnvironmentVariableIntValue("COPYDESK_STRESS_ROUNDS"));
             ++round) {
            QByteArray bytes = whole;
            for (int flip = 0; flip < 100; ++flip)
                bytes[dice() % bytes.size()] = static_cast<char>(dice());
            init();
            writeFile(m_path, bytes);
            const CliRun outcome = run(commands[round % commands.size()], {.cpuSeconds = 60});
            QVERIFY2(outcome.exitCode == 0 || (outcome.exitCode == 1 && !outcome.messages.isEmpty()),
                     qPrintable(u"Round %1: %2"_s.arg(round).arg(outcome.messages)));
        }
    }

private:
    std::unique_ptr<Scratch> m_folder;
    QString m_path;
};

QTEST_GUILESS_MAIN(LibraryMishapsTest)
#include "library_mishaps_test.moc"
