#pragma once

#include <QString>

#include <functional>
#include <stdexcept>

namespace copydesk {

/// Told how far a long job has come. It may be called from any thread, and may throw Cancelled.
using Progress = std::function<void(const QString &stage, qint64 done, qint64 total)>;

/// Told each new point of a training curve.
using CurvePoint = std::function<void(const QString &curve, double step, double value)>;

/// Ends a job at the user's wish. It is no Error, so nothing mistakes it for a bad file.
class Cancelled : public std::runtime_error
{
public:
    Cancelled()
        : std::runtime_error("Cancelled.")
    {
    }
};

} // namespace copydesk
