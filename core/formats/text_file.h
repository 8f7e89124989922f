#pragma once

#include <QStringDecoder>
#include <QStringEncoder>

#include <memory>
#include <optional>
#include <string_view>

namespace arrow::io {
class InputStream;
}
class QFile;

namespace copydesk {

/// A user's file, or standard input for "-", as text: UTF-8, or what its byte-order mark says. A name
/// that ends in .gz is unpacked. It is read a piece at a time, and given out as UTF-8. Every method
/// throws Error if the bytes are not such text.
class TextFile
{
public:
    explicit TextFile(const QString &path);
    ~TextFile();
    Q_DISABLE_COPY_MOVE(TextFile)

    const QString &name() const { return m_name; }

    /// The next `count` bytes, or all that is left, without moving on. Valid until the next call.
    std::string_view peek(std::size_t count);
    void skip(std::size_t count) { m_position += count; }

    /// Without its line end, and valid until the next call. Nothing at the end of the file.
    std::optional<std::string_view> readLine();

    /// Of the file as it is on the disk.
    qint64 bytesRead() const;
    double shareRead() const;

    /// No row or document may have more bytes, so that a file of the wrong kind cannot fill the memory.
    static constexpr std::size_t LongestRecord = 16'000'000;
    [[noreturn]] static void refuseAsTooLong(const QString &name);

    /// The next bytes as they are, but unpacked, for a file that is no text. Empty at the end.
    QByteArray readPiece();

private:
    QString m_name;
    std::unique_ptr<QFile> m_file;
    std::shared_ptr<arrow::io::InputStream> m_packed;
    std::shared_ptr<arrow::io::InputStream> m_unpacked;
    std::optional<QStringDecoder> m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    std::string m_text;
    std::size_t m_position = 0;
};

/// In lower case, and looking past ".gz".
QString formatSuffixOf(const QString &path);

} // namespace copydesk
