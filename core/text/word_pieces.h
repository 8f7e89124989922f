#pragma once

#include <QHash>
#include <QString>

#include <cstdint>
#include <vector>

namespace copydesk {

/// BERT's uncased WordPiece tokenizer. Thread-safe once constructed.
class WordPieces
{
public:
    /// Reads a vocab.txt. Throws Error.
    explicit WordPieces(const QString &vocabularyPath);

    /// Ids without [CLS] and [SEP]. A "[SEP]" in the text is text, not that token.
    std::vector<std::int32_t> encode(QStringView text) const;

    std::int32_t openingId() const { return m_opening; }
    std::int32_t closingId() const { return m_closing; }
    int size() const { return m_size; }

private:
    void appendWord(QStringView word, std::vector<std::int32_t> &ids) const;

    QString m_vocabulary; ///< Owns the text that the keys below view.
    QHash<QStringView, std::int32_t> m_wordStarts;
    QHash<QStringView, std::int32_t> m_continuations;
    std::int32_t m_unknown = 0;
    std::int32_t m_opening = 0;
    std::int32_t m_closing = 0;
    int m_size = 0;
};

} // namespace copydesk
