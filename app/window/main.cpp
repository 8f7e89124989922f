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

    void open(const QString &library, const QString &document)
    {
        auto *window = new copydesk::MainWindow(m_worker, library, document);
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
    QApplication::setApplicationVersion(QStringLiteral(COPYDESK_VERSION));

    const QList<QCommandLineOption> workerOptions{
        {u"device"_s, u"Where to score: auto, cpu or cuda."_s, u"DEVICE"_s},
        {u"encoder"_s, u"A folder that holds the encoder, so that it is not downloaded."_s, u"DIR"_s},
    };
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Tells a newsroom how good an article is, and why."_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(workerOptions);
    parser.addPositionalArgument(u"file"_s, u"An article to check, or a library to open."_s,
                                 u"[DOCUMENT | LIBRARY]"_s);
    parser.process(application);

    copydesk::WorkerCommand worker{QApplication::applicationDirPath() + u"/copydesk-cli"_s, {}};
    for (const QCommandLineOption &option : workerOptions) {
        if (parser.isSet(option))
            worker.options << u"--"_s + option.names().constFirst() << parser.value(option);
    }
    const QString file = parser.positionalArguments().value(0);
    const bool isLibrary = !file.isEmpty() && copydesk::isLibraryPath(file);

    Windows windows(worker);
    windows.open(isLibrary ? file : copydesk::lastLibraryPath(), isLibrary ? QString() : file);
    return QApplication::exec();
}
