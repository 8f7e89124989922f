#pragma once

#include "core/text/word_pieces.h"
#include "models/aspects/article_input.h"
#include "models/encoder/encoder.h"

#include <QCache>

namespace copydesk {

struct EncoderSetup {
    QString folder;
    std::vector<int> layers;
    models::Device device = models::Device::Cpu;
    models::Precision precision = models::Precision::Fast;
    /// How many sentences are remembered. The default holds the longest article, in about 20 MB.
    qsizetype remembered = 6'000;
};

/// Sentences in, vectors out, with each distinct sentence encoded once. The cache belongs to this
/// object, and so to one encoder, choice of layers and precision. For one thread, though it uses all.
class SentenceEncoder
{
public:
    explicit SentenceEncoder(const EncoderSetup &setup);

    /// However long a sentence is, all of it is read.
    std::vector<models::SentenceVectorPtr> encode(const QStringList &sentences);

    const WordPieces &wordPieces() const { return m_wordPieces; }

    /// "CPU (int8)"
    QString deviceName() const;
    /// Why the device is not the one that was asked for, or nothing.
    const QString &deviceNotice() const { return m_notice; }
    /// How many sentences have gone through the encoder itself.
    qint64 encodedCount() const { return m_encodedCount; }

private:
    std::vector<models::TokenIds> piecesOf(QStringView sentence) const;
    std::vector<models::TokenIds> calibrationSequences() const;
    std::vector<models::SentenceVectorPtr> recallOrEncode(const QStringList &sentences);
    std::vector<models::SentenceVectorPtr> encodeAfresh(const QStringList &sentences);
    void fallBackToCpu();

    WordPieces m_wordPieces;
    models::EncoderOptions m_options;
    std::unique_ptr<models::Encoder> m_encoder;
    QCache<QString, models::SentenceVectorPtr> m_cache;
    QString m_notice;
    qint64 m_encodedCount = 0;
};

} // namespace copydesk
