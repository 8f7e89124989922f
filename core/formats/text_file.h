#pragma once

#include <QFile>
#include <QStringDecoder>

#include <memory>
#include <optional>

namespace copydesk {

/// A user's file, or standard input for "-", as text: UTF-8, or what its byte-order mark says. It is
/// read a piece at a time. Every method throws Error if the bytes are not such text.
class TextFile
{
public:
    explicit TextFile(const QString &path);

    const QString &name() const { return m_name; }

    /// The next `count` units, or all that is left, without moving on. Valid until the next call.
    QStringView peek(qsizetype count);
    void skip(qsizetype count) { m_position += count; }

    /// Without its line end. Nothing at the end of the file.
    std::optional<QString> readLine();

    /// No row or document may be longer, so that a file of the wrong kind cannot fill the memory.
    static constexpr qsizetype LongestRecord = 16'000'000;
    [[noreturn]] void refuseAsTooLong() const;

private:
    QString m_name;
    std::unique_ptr<QFile> m_file;
    QStringDecoder m_decoder;
    QString m_text;
    qsizetype m_position = 0;
};

} // namespace copydesk
