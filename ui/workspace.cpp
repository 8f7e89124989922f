#include "ui/workspace.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace copydesk {
namespace {

WorkerCommand withLibrary(WorkerCommand command, const QString &path)
{
    command.options << u"--library"_s << QFileInfo(path).absoluteFilePath();
    return command;
}

} // namespace

Workspace::Workspace(const WorkerCommand &command, const QString &libraryPath, QObject *parent)
    : QObject(parent)
    , m_command(withLibrary(command, libraryPath))
    , m_library(libraryPath)
    , m_reader(libraryPath)
    , m_worker(m_command)
{
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &Workspace::lookForChanges);
    m_poll.start(0s);
}

Job *Workspace::startJob(const QStringList &arguments, const QByteArray &input)
{
    auto *job = new Job(m_command, arguments, this, input);
    connect(job, &Job::finished, this, &Workspace::lookForChanges);
    return job;
}

void Workspace::lookForChanges()
{
    m_library.run(
        this, [](Library &library) { return library.database.changeMark(); },
        [this](qint64 mark) {
            m_poll.start(1s);
            if (std::exchange(m_changeMark, mark) != mark)
                Q_EMIT libraryChanged();
        },
        [this](const QString & /*reason*/) { m_poll.start(5s); }); // The pages report what stops them.
}

} // namespace copydesk
