#include "core/files.h"
#include "tests/support/support.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

QStringList capturesIn(const QString &text, const QString &pattern)
{
    QStringList captures;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        captures += match.captured(1);
    return captures;
}

/// What follows the program's name in each indented command, up to a redirection or a comment.
QStringList commandsIn(QString text)
{
    return capturesIn(text.remove(u"\\\n"_s), u"^ +(?:\\S*/)?copydesk-cli +([^<>#\n]+)"_s);
}

QString withoutLibrary(QString command)
{
    return command.remove(QRegularExpression(u"^--library \\S+ +"_s));
}

} // namespace

class UsageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const QString &page : QString::fromUtf8(runCli({u"--help-all"_s}).output)
                                       .split(u"== copydesk-cli"_s, Qt::SkipEmptyParts))
            m_help[page.section(u"=="_s, 0, 0).trimmed()] = page;
        QVERIFY(m_help.contains({}) && m_help.contains(u"recommender rank"_s));
    }

    void groupsSubcommandsByTask()
    {
        const QString help = QString::fromUtf8(runCli({u"--help"_s}).output);
        VERIFY_CONTAINS(help, u"Rate as a team:\n  protocol");
        QCOMPARE(runCli({}).messages, help);
        VERIFY_CONTAINS(m_help[u"models show"_s],
                        QString::fromUtf8(runCli({u"help"_s, u"models"_s, u"show"_s}).output));
    }

    void everySubcommandHasAnExampleAndEveryExampleParses()
    {
        QSet<QString> examples;
        for (const auto &[name, help] : m_help.asKeyValueRange()) {
            const QStringList own = commandsIn(help.section(u"Examples:"_s, 1));
            QVERIFY2(std::ranges::any_of(own,
                                         [start = name](const QString &example) {
                                             return withoutLibrary(example).startsWith(start);
                                         }),
                     qPrintable(name));
            examples += QSet(own.begin(), own.end());
        }
        for (const QString &example : examples) {
            const CliRun run = runCli(QProcess::splitCommand(example) << u"--check-arguments"_s);
            QVERIFY2(run.exitCode == 0 && run.messages.isEmpty(), qPrintable(example + run.messages));
        }
    }

    void theManualNamesOnlySubcommandsAndOptionsThatExist()
    {
        const QString root = fixturePath(u"../.."_s);
        QString manual = QString::fromUtf8(readFile(root + u"/README.md"_s)
                                           + readFile(root + u"/models/default/README.md"_s));
        for (QDirIterator pages(root + u"/docs"_s, {u"*.md"_s}); pages.hasNext();)
            manual += QString::fromUtf8(readFile(pages.next()));
        const QStringList commands = commandsIn(manual);
        QVERIFY(commands.size() > 20);
        for (const QString &command : commands) {
            const QString name = withoutLibrary(command).section(u' ', 0, 0);
            QVERIFY2(name.startsWith(u'-') || m_help.contains(name), qPrintable(command));
            const QString help =
                m_help[{}] + m_help.values().filter(QRegularExpression(u"^ %1 "_s.arg(name))).join(u'\n');
            const QStringList known = capturesIn(help, u"^  (?:-h,)?(--[\\w-]+)"_s);
            for (const QString &option : capturesIn(command, u"(--[\\w-]+)"_s))
                QVERIFY2(known.contains(option), qPrintable(command));
        }
    }

    void namesTheCauseOfMisuseAndTheCure_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char *typed, const char *message) {
            QTest::newRow(typed) << QString::fromUtf8(message);
        };
        row("scroe draft.txt",
            "There is no subcommand “scroe”. Did you mean score? See: copydesk-cli --help");
        row("recommend train", "Did you mean recommender?");
        row("import export.csv", "After import comes one of articles, ratings, dwell, impressions.");
        row("score", "FILE is required. See: copydesk-cli score --help");
        row("score a.txt --fromat=csv", "score has no option --fromat. Did you mean --format?");
        row("--libary desk.copydesk list", "Did you mean --library?");
        row("score a.txt --format json", "--format: “json” is not one of csv, jsonl, text.");
        row("list --limit -1", "--limit: “-1” is not a whole number of 0 or more.");
        row("list --limit 010", "“010” is not a whole number");
        row("list --limit", "--limit needs a value.");
        row("list --type nwes", "is not one of news, brief");
        row("back-up my copy.copydesk", "“copy.copydesk” is one argument too many.");
        row("import articles a.csv --column Story", "is not KEY=NAME");
        row("adjudicate a1 fluency", "MARK or --clear is required.");
        row("list --limit 1 --limit 2", "--limit can be given only once.");
        row("--library /tmp list", "“/tmp” is not a file, but a folder.");
        row("models export 1 desk.copydesk", "is not to be written over");
        row("gaps", "This needs a library: add --library FILE.");
    }

    void namesTheCauseOfMisuseAndTheCure()
    {
        QFETCH(const QString, message);
        const CliRun run = runCli(QString::fromUtf8(QTest::currentDataTag()).split(u' '));
        VERIFY_CONTAINS(run.messages, message);
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.output, "");
    }

    void saysWhenALibraryIsNewOrEmpty()
    {
        const Scratch scratch;
        const QStringList arguments{u"list"_s, u"--format=jsonl"_s, u"--library"_s,
                                    scratch.filePath(u"typo.copydesk"_s)};
        VERIFY_CONTAINS(runCli(arguments).messages, u"typo.copydesk yet, so this starts an empty one");
        const CliRun again = runCli(arguments);
        QCOMPARE(again.messages, u"The library holds no articles yet. Add some with: import articles FILE\n");
        QCOMPARE(again.exitCode, 0);
        QCOMPARE(again.output, "");
    }

    void asksForDwellTimesOnlyWhileThereAreNone()
    {
        const Scratch scratch;
        const QString library = u"--library="_s + scratch.filePath(u"desk.copydesk"_s);
        VERIFY_CONTAINS(runCli({library, u"dwell"_s}).messages, u"Add some with: import dwell FILE");
        runCli({library, u"import"_s, u"dwell"_s, u"--create-articles"_s,
                scratch.write(u"visits.csv"_s, "article_id,title,seconds\na1,Mayor quits,40\n")});
        QCOMPARE(runCli({library, u"dwell"_s}).messages, u"");
    }

    void endsQuietlyWhenTheReaderHasGone_data()
    {
        QTest::addColumn<QString>("prelude");
        QTest::newRow("by the signal") << u"trap - PIPE"_s;
        QTest::newRow("with the signal ignored") << u"trap '' PIPE"_s;
    }

    void endsQuietlyWhenTheReaderHasGone()
    {
        QFETCH(const QString, prelude);
        const Scratch scratch;
        const QString longerThanAPipe =
            scratch.write(u"long.txt"_s, QByteArray("The council met again.\n\n").repeated(10'000));
        QProcess shell;
        shell.start(u"bash"_s,
                    {u"-c"_s, prelude + u"; \"$0\" read \"$1\" | head -n 1"_s, cliPath(), longerThanAPipe});
        QVERIFY(shell.waitForFinished(-1));
        QCOMPARE(shell.readAllStandardOutput(), "The council met again.\n");
        QCOMPARE(shell.readAllStandardError(), "");
    }

private:
    QMap<QString, QString> m_help; ///< By subcommand, such as "models list".
};

QTEST_GUILESS_MAIN(UsageTest)
#include "usage_test.moc"
