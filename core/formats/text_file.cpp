#include "core/formats/text_file.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/files.h"

#include <QFileInfo>
#include <arrow/io/compressed.h>
#include <arrow/io/file.h>
#include <arrow/result.h>
#include <arrow/util/compression.h>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto GzipSuffix = ".gz"_L1;

std::unique_ptr<QFile> openStandardInput()
{
    auto file = std::make_unique<QFile>();
    if (!file->open(stdin, QIODevice::ReadOnly))
        throw Error(u"Cannot read standard input: %1."_s.arg(file->errorString()));
    return file;
}

template <typename Value>
Value unpacking(const QString &name, arrow::Result<Value> result)
{
    if (!result.ok())
        throw Error(u"%1 is cut short or damaged, or is not a gzip file. Copy it again."_s.arg(name));
    return result.MoveValueUnsafe();
}

} // namespace

TextFile::TextFile(const QString &path)
    : m_name(path == u"-" ? u"standard input"_s : path)
    , m_file(path == u"-" ? openStandardInput() : openForReading(path))
{
    if (path.endsWith(GzipSuffix, Qt::CaseInsensitive)) {
        static const auto gzip = unpacking(m_name, arrow::util::Codec::Create(arrow::Compression::GZIP));
        m_packed = unpacking(m_name, arrow::io::ReadableFile::Open(QFile::encodeName(path).toStdString()));
        m_unpacked = unpacking(m_name, arrow::io::CompressedInputStream::Make(gzip.get(), m_packed));
    }
}

TextFile::~TextFile() = default;

QByteArray TextFile::readPiece()
{
    constexpr qsizetype Piece = 1 << 16;
    QByteArray bytes(Piece, Qt::Uninitialized);
    const qint64 size = m_unpacked ? unpacking(m_name, m_unpacked->Read(Piece, bytes.data()))
                                   : m_file->read(bytes.data(), Piece);
    if (m_file->error() != QFile::NoError)
        throw Error(u"Cannot read %1: %2."_s.arg(m_name, m_file->errorString()));
    bytes.resize(std::max<qint64>(size, 0));
    return bytes;
}

std::string_view TextFile::peek(std::size_t count)
{
    while (m_text.size() - m_position < count) {
        const QByteArray bytes = readPiece();
        if (bytes.isEmpty())
            break;
        if (!m_decoder)
            m_decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
        const QByteArray piece = m_encoder(QString(m_decoder->decode(bytes)));
        if (piece.contains('\0'))
            throw Error(u"%1 is a binary file, not text. Save it as plain text in UTF-8."_s.arg(m_name));
        if (m_decoder->hasError())
            throw Error(
                u"%1 is not UTF-8 text. Save it again with the encoding UTF-8 (in Excel, as “CSV UTF-8”)."_s
                    .arg(m_name));
        m_text.erase(0, std::exchange(m_position, 0)).append(viewOf(piece));
    }
    return std::string_view(m_text).substr(m_position, count);
}

std::optional<std::string_view> TextFile::readLine()
{
    for (std::size_t reach = 1 << 13; reach <= 2 * LongestRecord; reach *= 2) {
        const std::string_view text = peek(reach);
        if (text.empty())
            return std::nullopt;
        std::string_view line = text.substr(0, text.find('\n'));
        line = line.substr(0, line.find('\r'));
        if (line.size() + 1 < reach) {
            skip(std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
            return line;
        }
    }
    refuseAsTooLong(m_name);
}

qint64 TextFile::bytesRead() const
{
    return m_packed ? m_packed->Tell().ValueOr(0) : m_file->pos();
}

double TextFile::shareRead() const
{
    return static_cast<double>(bytesRead()) / static_cast<double>(m_file->size() + 1);
}

void TextFile::refuseAsTooLong(const QString &name)
{
    throw Error(u"%1 has a document or row of over 16 MB. Copydesk scores up to 50,000 words."_s.arg(name));
}

QString formatSuffixOf(const QString &path)
{
    return QFileInfo(path.endsWith(GzipSuffix, Qt::CaseInsensitive) ? path.chopped(GzipSuffix.size()) : path)
        .suffix()
        .toLower();
}

} // namespace copydesk
