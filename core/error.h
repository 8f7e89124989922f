#pragma once

#include <QString>

#include <stdexcept>

namespace copydesk {

/// The one way that core reports a failure. The message is for the user: it names the file, the row
/// and the cure where it can. The command line, the worker and the database thread catch it.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message)
        : std::runtime_error(message.toStdString())
    {
    }
};

inline QString messageOf(const std::exception &failure)
{
    return QString::fromUtf8(failure.what());
}

} // namespace copydesk
