#include "ui/library_commands.h"
#include "ui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace Qt::StringLiterals;

namespace {

/// A window shows one library for its whole life, so opening another replaces it.
class Windows : public QObject
{
public:
    explicit Windows(copydesk::WorkerCommand worker)
        : m_worker(std::move(worker))
    {
    }

    ~Windows() override { qDeleteAll(m_windows); }
    Q_DISABLE_COPY_MOVE(Windows)

    void open(const QString &library, const QStringList &files)
    {
        auto *window = new copydesk::MainWindow(m_worker, library, files);
        m_windows += window;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
        connect(&window->workspace(), &copydesk::Workspace::libraryRequested, this,
                [this, window](const QString &path) {
                    open(path, {});
                    window->close(); // It stays for as long as its draft is unsaved.
                });
    }

private:
    copydesk::WorkerCommand m_worker;
    QList<QPointer<copydesk::MainWindow>> m_windows;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"copydesk"_s);
    QApplication::setApplicationName(u"copydesk"_s);
    QApplication::setDesktopFileName(u"copydesk"_s);
    QApplication::setApplicationVersion(QStringLiteral(COPYDESK_VERSION));

    const QList<QCommandLineOption> workerOptions{
        {u"device"_s, u"Where to score: auto, cpu or cuda."_s, u"DEVICE"_s},
        {u"encoder"_s, u"A folder that holds the encoder, so that it is not downloaded."_s, u"DIR"_s},
    };
    QCommandLineParser parser;
    parser.setApplicationDescription(
        u"Tells a newsroom how good an article is, and why.\n\n"
        "Examples:\n"
        "  copydesk story.docx                 check a draft\n"
        "  copydesk desk.copydesk export.xlsx  open a library, and import into it\n"
        "  copydesk ana.assignment             rate what you were sent\n\n"
        "For scripts, there is copydesk-cli."_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(workerOptions);
    parser.addPositionalArgument(u"LIBRARY"_s, u"The library to open, in place of the last one."_s,
                                 u"[LIBRARY]"_s);
    parser.addPositionalArgument(u"FILE"_s, u"A document, a table, an assignment, ratings or a model."_s,
                                 u"[FILE...]"_s);
    parser.process(application);

    copydesk::WorkerCommand worker{QApplication::applicationDirPath() + u"/copydesk-cli"_s, {}};
    for (const QCommandLineOption &option : workerOptions) {
        if (parser.isSet(option))
            worker.options << u"--"_s + option.names().constFirst() << parser.value(option);
    }
    QStringList files = parser.positionalArguments();
    const bool namesLibrary = !files.isEmpty() && copydesk::isLibraryPath(files.constFirst());
    const QString library = namesLibrary ? files.takeFirst() : copydesk::lastLibraryPath();

    Windows windows(worker);
    windows.open(library, files);
    return QApplication::exec();
}
