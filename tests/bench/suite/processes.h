#pragma once

#include "tests/bench/suite/figures.h"

#include <QElapsedTimer>

/// What the kernel tells of processes. Those that run one throw Error if it fails.
namespace copydesk::bench {

double secondsOn(const QElapsedTimer &clock);

// Of a process that is running.
double cpuSecondsOf(qint64 process);
double peakMegabytesOf(qint64 process);

double cpuSecondsOfEndedChildren();

/// Returns what it printed.
QByteArray runToEnd(const QString &program, const QStringList &arguments);

/// A child's peak is never given as less than its parent's, or an earlier child's. So call this from a
/// small process that has run nothing else.
Figure timeCommand(const QStringList &arguments);

/// From starting the real window until a key that is typed is on the screen.
Figure timeStartup(const QString &library);

} // namespace copydesk::bench
