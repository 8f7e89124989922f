#pragma once

#include "core/library/imports.h"
#include "core/library/library_thread.h"
#include "core/worker/job.h"

namespace copydesk {

/// What the pages of one window share: the library, the scoring worker and the way to start jobs.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace(const WorkerCommand &command, const QString &libraryPath, QObject *parent = nullptr);

    /// For short work, and all that the user waits to see saved.
    LibraryThread &library() { return m_library; }
    /// For long reads, which must not hold up a save.
    LibraryThread &reader() { return m_reader; }
    Worker &worker() { return m_worker; }

    /// Runs `copydesk-cli --library FILE ARGUMENTS…`. When it ends, libraryChanged() follows.
    Job *startJob(const QStringList &arguments, const QByteArray &input = {});

Q_SIGNALS:
    /// Anyone has written to the library. It comes at most about once a second, and once at the start.
    void libraryChanged();
    /// Why nothing can be saved in the library, or nothing once it can again.
    void libraryProblemChanged(const QString &problem, bool isReadable);

    // What one page asks of another.
    void checkRequested(qint64 text);
    void ratingRequested(const std::vector<qint64> &texts);
    void assignmentRequested(const std::vector<qint64> &texts);
    /// With no files, the user is asked for some.
    void importRequested(copydesk::ImportKind kind, const QStringList &files);
    /// After new articles or a new active model.
    void scoringRequested();
    void libraryRequested(const QString &path);

private:
    void lookForChanges();
    void setProblem(const QString &problem, bool isReadable);

    WorkerCommand m_command;
    LibraryThread m_library;
    LibraryThread m_reader;
    Worker m_worker;
    QTimer m_poll;
    std::optional<qint64> m_changeMark; ///< Nothing until the library has been opened.
    QString m_problem;
};

} // namespace copydesk
