// Times every feature through the command line and through the window. See --help, and docs/figures.md.

#include "tests/bench/suite/features.h"
#include "tests/bench/suite/libraries.h"
#include "tests/bench/suite/processes.h"
#include "tests/bench/suite/timed_desk.h"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <unistd.h>

#include <iostream>

using namespace copydesk;
using namespace copydesk::bench;
using namespace Qt::StringLiterals;

namespace {

// Each run has a process of its own, so that its peak memory is its own. This program is started again for
// it, as: copydesk_bench WAY FEATURE LIBRARY FILE OUT SIZE
constexpr auto OnCommandLine = "--on-command-line"_L1;
constexpr auto InWindow = "--in-window"_L1;

Figure runOnCommandLine(const Feature &feature, const Task &task)
{
    QStringList arguments =
        task.library.isEmpty() ? QStringList() : QStringList{u"--library"_s, task.library};
    for (QString word : feature.command.split(u' ')) {
        word.replace(u"SIZE"_s, QString::number(task.size));
        arguments += word == u"FILE" ? task.file : word.replace(u"OUT"_s, task.out);
    }
    return timeCommand(arguments);
}

Figure runInWindow(const Feature &feature, const Task &task, int &argc, char **argv)
{
    TimedApplication application(argc, argv);
    if (feature.isStartup)
        return timeStartup(task.library);
    TimedDesk desk(application, task.library);
    feature.gesture(desk, task);
    return desk.cost();
}

Figure runHere(const QStringList &arguments, int &argc, char **argv)
{
    const Feature &feature = features().at(arguments.value(2).toUInt());
    const Task task{arguments.value(3), arguments.value(4), arguments.value(5),
                    arguments.value(6).toLongLong()};
    if (arguments.value(1) == InWindow)
        return runInWindow(feature, task, argc, argv);
    const QCoreApplication application(argc, argv);
    return runOnCommandLine(feature, task);
}

struct Plan {
    QRegularExpression only;
    QList<int> tenths; ///< Of the usual size.
    int rounds = 1;
};

class Benchmark
{
public:
    Benchmark(const Inputs &inputs, Plan plan)
        : m_libraries(inputs)
        , m_plan(std::move(plan))
    {
    }

    /// Returns whether every run succeeded.
    bool printTables()
    {
        std::vector<FigureRow> commands;
        std::vector<FigureRow> gestures;
        for (const Feature &feature : features()) {
            if (!feature.name.contains(m_plan.only))
                continue;
            if (!feature.command.isEmpty())
                commands.push_back(rowOf(feature, OnCommandLine));
            if (feature.gesture != nullptr || feature.isStartup)
                gestures.push_back(rowOf(feature, InWindow));
        }
        std::cout << (figureTable(u"in the window"_s, gestures)
                      + figureTable(u"on the command line"_s, commands))
                         .toStdString();
        return !m_hasFailed;
    }

private:
    FigureRow rowOf(const Feature &feature, const QString &way)
    {
        FigureRow row{feature.name,
                      QLocale(QLocale::English).toString(feature.usualSize) + u' ' + feature.unit};
        QMap<int, double> seconds;
        for (const int tenths : std::as_const(m_plan.tenths)) {
            const qint64 size = feature.usualSize * tenths / 10;
            std::cerr << u"%1, %2, %3: "_s.arg(feature.name, way.mid(2)).arg(size).toStdString();
            seconds[tenths] = row.figures.emplace_back(medianRun(feature, way, size)).seconds;
            std::cerr << row.figures.back().line().toStdString() << '\n';
        }
        row.growth = seconds.value(100, NAN) / seconds.value(10, NAN);
        return row;
    }

    Figure medianRun(const Feature &feature, const QString &way, qint64 size)
    {
        try {
            std::vector<Figure> runs(m_plan.rounds);
            std::ranges::generate(runs, [&] { return run(feature, way, size); });
            std::ranges::sort(runs, {}, &Figure::seconds);
            return runs.at(runs.size() / 2);
        } catch (const std::exception &failure) {
            std::cerr << failure.what() << '\n';
            m_hasFailed = true;
            return {};
        }
    }

    Figure run(const Feature &feature, const QString &way, qint64 size) const
    {
        const Task task = feature.prepare(m_libraries, size);
        const QTemporaryDir out(m_libraries.inputs().folder().filePath(u"out"_s));
        // Or the run's first commit would wait for all that was written to prepare it.
        QFile anyFile(out.filePath(u"sync"_s));
        if (anyFile.open(QIODevice::WriteOnly))
            syncfs(anyFile.handle());
        return Figure::fromLine(runToEnd(QApplication::applicationFilePath(),
                                         {way, QString::number(&feature - features().data()), task.library,
                                          task.file, out.path(), QString::number(size)}));
    }

    Libraries m_libraries;
    Plan m_plan;
    bool m_hasFailed = false;
};

QList<int> tenthsNamed(const QString &names)
{
    const QMap<QString, int> known{{u"small"_s, 1}, {u"usual"_s, 10}, {u"tenfold"_s, 100}};
    QList<int> tenths;
    for (const QString &name : names.split(u',')) {
        if (!known.contains(name))
            throw Error(u"“%1” is not a size. They are small, usual and tenfold."_s.arg(name));
        tenths += known[name];
    }
    return tenths;
}

bool runAll(int &argc, char **argv)
{
    const QGuiApplication application(argc, argv); // Writing a PDF needs fonts.
    QCommandLineParser parser;
    parser.setApplicationDescription(
        u"Times every feature, and prints a table for the window and one for the command line."_s);
    parser.addHelpOption();
    parser.addPositionalArgument(u"ARTICLES.jsonl"_s, u"Real articles, each with a title and a body."_s);
    parser.addOptions({
        {u"only"_s, u"The features whose names match this."_s, u"PATTERN"_s},
        {u"sizes"_s, u"Of small, which is a tenth of the usual, usual and tenfold."_s, u"LIST"_s,
         u"small,usual,tenfold"_s},
        {u"seed"_s, u"Chooses the articles, and all that is simulated."_s, u"N"_s, u"1"_s},
        {u"rounds"_s, u"Report the median of so many runs."_s, u"N"_s, u"1"_s},
        {u"keep"_s, u"Keep the inputs here, and use them again with the same articles."_s, u"DIR"_s},
    });
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(EXIT_FAILURE);

    const test::Scratch scratch;
    const Inputs inputs(parser.positionalArguments().constFirst(),
                        parser.isSet(u"keep"_s) ? parser.value(u"keep"_s) : scratch.path(),
                        parser.value(u"seed"_s).toULongLong());
    return Benchmark(inputs,
                     {QRegularExpression(parser.value(u"only"_s)), tenthsNamed(parser.value(u"sizes"_s)),
                      std::max(1, parser.value(u"rounds"_s).toInt())})
        .printTables();
}

} // namespace

int main(int argc, char **argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments += QString::fromLocal8Bit(argument);
    try {
        if (arguments.value(1) != OnCommandLine && arguments.value(1) != InWindow)
            return runAll(argc, argv) ? EXIT_SUCCESS : EXIT_FAILURE;
        std::cout << runHere(arguments, argc, argv).line().toStdString();
        return EXIT_SUCCESS;
    } catch (const std::exception &failure) {
        std::cerr << failure.what() << '\n';
        return EXIT_FAILURE;
    }
}
