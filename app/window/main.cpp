#include "ui/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace Qt::StringLiterals;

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

    copydesk::MainWindow window(worker, isLibrary ? file : copydesk::defaultLibraryPath(),
                                isLibrary ? QString() : file);
    window.show();
    return QApplication::exec();
}
