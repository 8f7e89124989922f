#include "core/formats/text_file.h"

#include "core/error.h"
#include "core/files.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

std::unique_ptr<QFile> openStandardInput()
{
    auto file = std::make_unique<QFile>();
    if (!file->open(stdin, QIODevice::ReadOnly))
        throw Error(u"Cannot read standard input: %1."_s.arg(file->errorString()));
    return file;
}

} // namespace

TextFile::TextFile(const QString &path)
    : m_name(path == u"-" ? u"standard input"_s : path)
    , m_file(path == u"-" ? openStandardInput() : openForReading(path))
    , m_decoder(QStringConverter::encodingForData(m_file->peek(4)).value_or(QStringConverter::Utf8))
{
}

QStringView TextFile::peek(qsizetype count)
{
    constexpr qsizetype Piece = 1 << 16;
    while (m_text.size() - m_position < count) {
        const QByteArray bytes = m_file->read(Piece);
        if (m_file->error() != QFile::NoError)
            throw Error(u"Cannot read %1: %2."_s.arg(m_name, m_file->errorString()));
        if (bytes.isEmpty())
            break;
        const QString piece = m_decoder(bytes);
        if (piece.contains(QChar::Null))
            throw Error(u"%1 is a binary file, not text. Save it as plain text in UTF-8."_s.arg(m_name));
        if (m_decoder.hasError())
            throw Error(
                u"%1 is not UTF-8 text. Save it again with the encoding UTF-8 (in Excel, as “CSV UTF-8”)."_s
                    .arg(m_name));
        m_text.remove(0, std::exchange(m_position, 0)).append(piece);
    }
    return QStringView(m_text).sliced(m_position).left(count);
}

std::optional<QString> TextFile::readLine()
{
    for (qsizetype reach = 1 << 12; reach <= 2 * LongestRecord; reach *= 2) {
        const QStringView text = peek(reach);
        if (text.isEmpty())
            return std::nullopt;
        const auto length =
            std::ranges::find_if(text, [](QChar c) { return c == u'\n' || c == u'\r'; }) - text.begin();
        if (length + 1 < reach) {
            skip(
                std::min<qsizetype>(text.size(), length + (text.sliced(length).startsWith(u"\r\n") ? 2 : 1)));
            return text.first(length).toString();
        }
    }
    refuseAsTooLong();
}

void TextFile::refuseAsTooLong() const
{
    throw Error(
        u"%1 has a document or row of over 16 million characters. Copydesk scores up to 50,000 words."_s.arg(
            m_name));
}

} // namespace copydesk
