#include "tests/bench/suite/processes.h"

#include "core/error.h"
#include "core/files.h"
#include "tests/support/support.h"

#include <QCoreApplication>
#include <QProcess>
#include <sys/resource.h>

#include <ctime>

using namespace Qt::StringLiterals;

namespace copydesk::bench {
namespace {

constexpr double MegabytesInKibibyte = 1024 / 1e6;

rusage usageOfEndedChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

void finish(QProcess &process)
{
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
        || process.exitCode() != 0)
        throw Error(u"%1 %2 failed: %3"_s.arg(process.program(), process.arguments().join(u' '),
                                              QString::fromUtf8(process.readAllStandardError()).right(500)));
}

} // namespace

double secondsOn(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

double cpuSecondsOf(qint64 process)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(process), &clock) != 0 || clock_gettime(clock, &time) != 0)
        return NAN;
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double peakMegabytesOf(qint64 process)
{
    const QString status = QString::fromLatin1(readFile(u"/proc/%1/status"_s.arg(process)));
    return status.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toDouble() * MegabytesInKibibyte;
}

double cpuSecondsOfEndedChildren()
{
    const rusage usage = usageOfEndedChildren();
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

QByteArray runToEnd(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    finish(process);
    return process.readAllStandardOutput();
}

Figure timeCommand(const QStringList &arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    QElapsedTimer clock;
    clock.start();
    process.start(test::cliPath(), arguments);
    finish(process);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-union-access): glibc declares it so.
    const auto kibibytes = static_cast<double>(usageOfEndedChildren().ru_maxrss);
    return {secondsOn(clock), cpuSecondsOfEndedChildren(), kibibytes * MegabytesInKibibyte};
}

Figure timeStartup(const QString &library)
{
    const test::Scratch settings;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LD_PRELOAD"_s, QStringLiteral(STARTUP_PROBE));
    environment.insert(u"XDG_CONFIG_HOME"_s, settings.path());
    QProcess window;
    window.setProcessEnvironment(environment);
    QElapsedTimer clock;
    clock.start();
    window.start(QCoreApplication::applicationDirPath() + u"/copydesk"_s, {library});
    if (!window.waitForReadyRead())
        throw Error(u"The window took no key."_s);
    const Figure figure{secondsOn(clock), cpuSecondsOf(window.processId()),
                        peakMegabytesOf(window.processId())};
    window.closeWriteChannel();
    finish(window);
    return figure;
}

} // namespace copydesk::bench
