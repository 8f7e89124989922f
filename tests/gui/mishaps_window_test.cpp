#include "core/ratings/protocol.h"
#include "core/ratings/raters.h"
#include "tests/gui/desk.h"
#include "tests/ratings/rating_support.h"
#include "tests/stress/hardship.h"
#include "ui/widgets/parts.h"

#include <QSignalSpy>
#include <QTreeView>

#include <iostream>
#include <random>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto VictimOption = "--work-until-killed";

QString libraryProblem(const Desk &desk)
{
    return desk.find<Notice>("libraryProblem")->message();
}

bool writes(const Desk &desk, const QString &words, const QString &state = u"Saved"_s)
{
    QTest::keyClicks(desk.body(), words);
    return QTest::qWaitFor([&] { return desk.find<QLabel>("saveState")->text() == state; }, Patience);
}

/// The processes whose command line names the library.
QList<pid_t> programsUsing(const QString &library)
{
    QList<pid_t> programs;
    for (const QString &number : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs)) {
        QFile command(u"/proc/%1/cmdline"_s.arg(number));
        if (command.open(QIODevice::ReadOnly) && command.readAll().contains(QFile::encodeName(library)))
            programs += number.toInt();
    }
    return programs;
}

/// Writes and rates while jobs run. It prints the library's path, and then after each round, which adds a
/// letter to the draft and rates an article, how many rounds the window has acknowledged.
int workUntilKilled()
{
    const Desk desk;
    const QString articles = desk.scratch().write(u"articles.csv"_s, articlesCsv(2000));
    runIn(desk.libraryPath(), {u"import"_s, u"articles"_s, articles});
    Database database(desk.libraryPath());
    RatingProtocol{.startsWithPractice = false, .dailyNumber = 0}.saveIn(database);
    setDeskRater(database, u"Ana"_s);
    desk.window().workspace().startJob({u"refresh"_s});
    desk.window().workspace().startJob(
        {u"import"_s, u"articles"_s, desk.scratch().write(u"more.csv"_s, articlesCsv(9000))});
    std::cout << desk.libraryPath().toStdString() << '\n' << std::flush;

    desk.open("Rate");
    const auto story = [&] { return desk.find<QTextEdit>("ratedArticle")->toPlainText(); };
    QString rated;
    const auto hasMovedOn = [&] { return QTest::qWaitFor([&] { return story() != rated; }, Patience); };
    for (int round = 1; hasMovedOn() && writes(desk, u"x"_s); ++round) {
        rated = story();
        QTest::keyClicks(desk.find("scales"), QString(MeasureCount, u'4'));
        QTest::keyClick(desk.find("scales"), Qt::Key_Return);
        if (hasMovedOn())
            std::cout << round << '\n' << std::flush;
    }
    return EXIT_FAILURE;
}

} // namespace

class MishapsWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aKilledWindowLosesNothingAndLeavesNoProgramRunning_data()
    {
        QTest::addColumn<int>("milliseconds");
        std::mt19937 dice(1);
        for (int round = 0; round < 2 * std::max(1, qEnvironmentVariableIntValue("COPYDESK_STRESS_ROUNDS"));
             ++round)
            QTest::addRow("%d", round) << static_cast<int>(dice() % 2000);
    }

    void aKilledWindowLosesNothingAndLeavesNoProgramRunning()
    {
        QFETCH(const int, milliseconds);
        const Scratch scratch;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"TMPDIR"_s, scratch.path());
        QProcess window;
        window.setProcessEnvironment(environment);
        window.start(QCoreApplication::applicationFilePath(), {QString::fromLatin1(VictimOption)});
        QByteArray said;
        while (said.count('\n') < 2 && window.waitForReadyRead(-1))
            said += window.readAll();
        QVERIFY2(!window.waitForFinished(milliseconds) && window.state() == QProcess::Running,
                 window.readAllStandardError());
        const QString path = QString::fromUtf8(said.split('\n').first());
        QVERIFY(programsUsing(path).size() >= 2);
        window.kill();
        window.waitForFinished(-1);
        const int acknowledged = (said + window.readAll()).trimmed().split('\n').last().toInt();

        QTRY_VERIFY_WITH_TIMEOUT(programsUsing(path).isEmpty(), Patience);
        QCOMPARE(soundnessOf(path), u"ok"_s);
        QCOMPARE_GE(countingRatings(path).size(), acknowledged);
        Library library(path);
        QCOMPARE_GE(library.drafts.list().at(0).opening.size(), acknowledged);
        QCOMPARE_LT(library.database.integer("SELECT count(*) FROM scores"),
                    library.database.integer("SELECT count(*) FROM articles"));
    }

    void aKilledWorkerAndAKilledJobAreExplained()
    {
        const Desk desk;
        runIn(desk.libraryPath(),
              {u"import"_s, u"articles"_s, desk.scratch().write(u"articles.csv"_s, articlesCsv(2000))});
        desk.open("Library");
        Q_EMIT desk.window().workspace().scoringRequested();
        QTRY_COMPARE_WITH_TIMEOUT(programsUsing(desk.libraryPath()).size(), 2, Patience);
        QStringList said;
        connect(&desk.window().worker(), &Worker::restarting, this,
                [&] { said += desk.find<QLabel>("device")->text(); });
        for (const pid_t program : programsUsing(desk.libraryPath()))
            kill(program, SIGKILL);

        auto *notice = desk.find<Notice>("scoringPaused");
        QTRY_VERIFY(notice->isVisible() && !said.isEmpty());
        VERIFY_CONTAINS(notice->message(), u"is safe: try again");
        VERIFY_CONTAINS(said.first(), u"Starting it again");
        notice->findChild<QAbstractButton *>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(Database(desk.libraryPath()).integer("SELECT count(*) FROM scores") > 0,
                                 Patience);
    }

    void aReadOnlyLibraryIsBrowsedAndTheDraftIsSavedOnceItCanBe()
    {
        const Scratch folder;
        const QString path = folder.write(u"archive.copydesk"_s, storedLibrary());
        setWritable(path, false);
        const Desk desk({}, path);
        QTRY_COMPARE(desk.headline()->text(), u"Mayor quits"_s);
        QTRY_VERIFY(libraryProblem(desk).contains(u"is read-only"));
        desk.open("Library");
        QTRY_COMPARE(desk.find<QAbstractItemView>("entries")->model()->rowCount(), 60);

        QVERIFY(writes(desk, u"Late. "_s, u"Not saved"_s));
        setWritable(desk.libraryPath(), true);
        QVERIFY(writes(desk, {}));
        QTRY_COMPARE(libraryProblem(desk), QString());
        QCOMPARE(Library(desk.libraryPath()).drafts.list().size(), 1);
    }

    void aDraftOutlastsAFullDisk()
    {
        const Desk desk;
        QVERIFY(writes(desk, u"The gate"_s));
        {
            const FullDisk full;
            QVERIFY(writes(desk, u" failed."_s, u"Not saved"_s));
        }
        VERIFY_CONTAINS(desk.find<Notice>("saveProblem")->message(), u"is full. Free some space");
        QVERIFY(writes(desk, {}));
        QCOMPARE(Library(desk.libraryPath()).drafts.list().at(0).opening, u"The gate failed."_s);
    }

    void twoWindowsOnOneDraftKeepBothTexts()
    {
        const Desk one;
        QVERIFY(writes(one, u"Gate"_s));
        const Desk other({}, one.libraryPath());
        QTRY_COMPARE(other.body()->text(), u"Gate"_s);
        QVERIFY(writes(one, u"1"_s) && writes(other, u"2"_s));
        const auto drafts = Library(one.libraryPath()).drafts.list();
        QCOMPARE(drafts.size(), 2);
        QCOMPARE(drafts[0].opening, other.body()->text());
        QCOMPARE(drafts[1].opening, one.body()->text());
    }

    void aDeletedLibraryIsNotSaidToBeSavedAndCanBeRescued()
    {
        const Desk desk;
        QVERIFY(writes(desk, u"The gate failed."_s));
        QVERIFY(QFile::remove(desk.libraryPath()));
        QVERIFY(writes(desk, u" Twice."_s, u"Not saved"_s));
        QTRY_VERIFY(libraryProblem(desk).contains(u"deleted"));
        QSignalSpy refusal(desk.window().workspace().startJob({u"refresh"_s}), &Job::failed);
        QVERIFY(refusal.wait());

        QSignalSpy opening(&desk.window().workspace(), &Workspace::libraryRequested);
        const QString copy = desk.scratch().filePath(u"rescued.copydesk"_s);
        desk.find("libraryProblem")->findChild<QAbstractButton *>()->click();
        desk.chooseFile(copy);
        QVERIFY(opening.wait(Patience));
        QCOMPARE(Library(copy).drafts.list().at(0).opening, u"The gate failed."_s);
        QVERIFY(!QFile::exists(desk.libraryPath()));
    }

    void aDamagedLibraryIsExplainedAndDraftsAreStillScored()
    {
        const Scratch folder;
        const Desk desk({}, folder.write(u"cut.copydesk"_s, storedLibrary().first(100'000)));
        QTRY_VERIFY(libraryProblem(desk).contains(u"is damaged. Open a backup"));
        desk.paste(sampleText(u"good"_s));
        QVERIFY(desk.waitForScores());
    }

    void theUserIsToldIfTheLastLibraryIsGone()
    {
        Desk desk;
        QVERIFY(writes(desk, u"The gate failed."_s));
        QSettings().setValue("recentLibraries",
                             QStringList{desk.scratch().filePath(u"gone.copydesk"_s), desk.libraryPath()});
        desk.reopen();
        VERIFY_CONTAINS(libraryProblem(desk), u"gone.copydesk, is no longer there");
    }
};

int main(int argc, char **argv)
{
    obeyPermissions();
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains(QLatin1StringView(VictimOption)))
        return workUntilKilled();
    MishapsWindowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "mishaps_window_test.moc"
