#pragma once

#include "core/files.h"
#include "core/library/database.h"
#include "tests/support/support.h"

#include <QDir>
#include <QProcess>
#include <linux/capability.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

/// Ways to make life hard for the real programs, none of which needs root.
namespace copydesk::test {

struct Caps {
    rlim_t fileBytes = RLIM_INFINITY; ///< A write past it fails, as on a full disk.
    rlim_t memoryBytes = RLIM_INFINITY;
    rlim_t cpuSeconds = RLIM_INFINITY;
};

/// A copydesk-cli that has been started. It gets two cores, as each thread takes memory of its own.
class CliProcess : public QProcess
{
public:
    explicit CliProcess(const QStringList &arguments, const Caps &caps = {})
    {
        setChildProcessModifier([caps] {
            cpu_set_t cores;
            sched_getaffinity(0, sizeof(cores), &cores);
            for (int core = 0; CPU_COUNT(&cores) > 2; ++core)
                CPU_CLR(core, &cores);
            sched_setaffinity(0, sizeof(cores), &cores);
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            for (const auto &[resource, most] : {std::pair(RLIMIT_FSIZE, caps.fileBytes),
                                                 {RLIMIT_DATA, caps.memoryBytes},
                                                 {RLIMIT_CPU, caps.cpuSeconds}}) {
                const rlimit limit{most, most};
                setrlimit(resource, &limit);
            }
        });
        start(cliPath(), QStringList{QStringLiteral("--device=cpu")} + arguments);
    }

    CliRun finish()
    {
        closeWriteChannel();
        waitForFinished(-1);
        return {exitStatus() == NormalExit ? exitCode() : -1, readAllStandardOutput(),
                QString::fromUtf8(readAllStandardError())};
    }
};

/// The bytes of a library with 60 stories, and a row in every table.
inline QByteArray storedLibrary()
{
    return readFile(fixturePath(QStringLiteral("stored/library-2.copydesk")));
}

inline QStringList on(const QString &library, const QStringList &arguments)
{
    return QStringList{QStringLiteral("--library"), library} + arguments;
}

/// "ok", or what SQLite finds wrong with the pages, the references or the search index.
inline QString soundnessOf(const QString &library)
{
    Database database(library);
    return (database.strings("PRAGMA integrity_check") + database.strings("PRAGMA foreign_key_check"))
               .join(u' ')
           + failureOf([&] { database.run("INSERT INTO search (search) VALUES ('integrity-check')"); });
}

/// Makes root as subject to permissions as anyone, in this thread and in all that it goes on to start.
inline void obeyPermissions()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> powers{};
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    syscall(SYS_capget, &header, powers.data());
    for (auto *set : {&powers[0].effective, &powers[0].permitted, &powers[0].inheritable})
        *set &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &header, powers.data());
}

/// Of a file or a folder.
inline void setWritable(const QString &path, bool isWritable)
{
    const QFile::Permissions writing = QFile::WriteOwner | QFile::WriteUser;
    QFile::setPermissions(path, isWritable ? QFile::permissions(path) | writing
                                           : QFile::permissions(path) & ~writing);
}

inline QStringList namesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::Files | QDir::Hidden);
}

} // namespace copydesk::test
