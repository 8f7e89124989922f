#pragma once

#include <QString>

#include <functional>

namespace copydesk {

/// Told how far a long job has come. It may be called from any thread.
using Progress = std::function<void(const QString &stage, qint64 done, qint64 total)>;

} // namespace copydesk
