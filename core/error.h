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

/// A file reads in two ways, and only the user can tell which is meant.
class Question : public Error
{
public:
    /// `option` is what would settle it: "dates" or "unit".
    Question(const QString &message, const char *option)
        : Error(message)
        , m_option(option)
    {
    }

    QString option() const { return QString::fromLatin1(m_option); }

private:
    const char *m_option;
};

inline QString messageOf(const std::exception &failure)
{
    return QString::fromUtf8(failure.what());
}

} // namespace copydesk
