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
    // Opened later, it would make a new library if this one had been moved.
    m_reader.run(this, [](Library & /*library*/) {}, [] {}, [](const QString & /*reason*/) {});
}

Job *Workspace::startJob(const QStringList &arguments, const QByteArray &input)
{
    auto *job = new Job(m_command, arguments, this, input);
    if (m_changeMark && !QFile::exists(m_library.path())) // The job would make an empty one in its place.
        job->refuse(tr("The library %1 has been moved or deleted. Put it back, or open it where it is now.")
                        .arg(m_library.path()));
    connect(job, &Job::finished, this, &Workspace::lookForChanges);
    return job;
}

void Workspace::lookForChanges()
{
    const auto look = [](Library &library) {
        const QString problem = library.database.whyUnwritable();
        return std::pair(library.database.changeMark(), problem);
    };
    m_library.run(
        this, look,
        [this](const std::pair<qint64, QString> &found) {
            const auto &[mark, problem] = found;
            m_poll.start(1s);
            setProblem(problem, true);
            if (std::exchange(m_changeMark, mark) != mark)
                Q_EMIT libraryChanged();
        },
        [this](const QString &reason) {
            m_poll.start(2s);
            setProblem(reason, false);
        });
}

void Workspace::setProblem(const QString &problem, bool isReadable)
{
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT libraryProblemChanged(problem, isReadable);
}

} // namespace copydesk
