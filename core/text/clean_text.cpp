#include "core/text/clean_text.h"

#include "core/text/paragraphs.h"
#include "core/text/quotations.h"

#include <QRegularExpression>

#include <optional>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The source with links and markup replaced, unit for unit, by an invisible character.
QString withoutMarkup(const QString &source)
{
    constexpr QChar Invisible(0x200B);
    static const QRegularExpression markup(
        uR"(!\[[^\]]{0,300}\]\([^)]{1,2000}\))" // An image.
        uR"(|\[(?=[^\]\[]{1,300}\]\([^)]{1,2000}\))|\]\([^()]{1,2000}+(?:\([^()]{0,200}\)[^()]{0,200})?\))" // Around a link's text.
        uR"(|[(<]https?://[^\s<>()]++[)>]|https?://[^\s<>"”]*[^\s<>"”’'.,;:!?)])"
        uR"(|<!--[^>]{0,2000}-->)"
        uR"(|(?<!\S)(?:#{1,6}|>++|[•▪●◦|]|[-=_]{3,}+)(?!\S))"
        uR"(|(?<![\w*])[*_]{1,3}+|[*_]{1,3}+(?!\w))"_s,
        QRegularExpression::UseUnicodePropertiesOption);

    QString text = source;
    for (const auto &match : markup.globalMatch(source))
        std::fill_n(text.begin() + match.capturedStart(), match.capturedLength(), Invisible);
    return text;
}

bool isInvisible(QChar character)
{
    const auto category = character.category();
    return category == QChar::Other_Format || category == QChar::Other_Control
           || character == QChar::ObjectReplacementCharacter;
}

bool isSingleQuote(QChar character)
{
    return QStringView(u"'‘’‚‛`´ʼ′‹›").contains(character);
}

class Cleaner
{
public:
    explicit Cleaner(const QString &source)
        : m_source(withoutMarkup(source))
    {
        m_clean.text.reserve(source.size());
        m_clean.origins.reserve(source.size());
        for (; m_at < m_source.size(); ++m_at)
            take(m_source[m_at]);
    }

    CleanText result() && { return std::move(m_clean); }

private:
    QChar next() const { return m_at + 1 < m_source.size() ? m_source[m_at + 1] : u' '; }
    QChar last() const { return m_clean.text.isEmpty() ? u'.' : m_clean.text.back(); }

    void take(QChar character)
    {
        if (character.isLetterOrNumber() && character != u'ʼ') {
            put(character);
        } else if (character.isSpace()) {
            m_spacePending = !m_clean.text.isEmpty() && !endsInBrokenWord();
        } else if (u"“”„‟«»″"_s.contains(character)) {
            put(u'"');
        } else if (isSingleQuote(character)) {
            takeSingleQuote();
        } else if (character.category() == QChar::Punctuation_Dash) {
            takeDash(character);
        } else if (character == u'…') {
            for (int dot = 0; dot < 3; ++dot)
                put(u'.');
        } else if (const auto accented = withLastLetter(character)) {
            m_clean.text.back() = *accented;
        } else if (!isInvisible(character)) {
            m_spacePending = m_spacePending && !isClosingPunctuation(character);
            put(character);
        }
    }

    /// Some systems store "é" as "e" and an accent.
    std::optional<QChar> withLastLetter(QChar mark) const
    {
        const bool followsLetter = mark.isMark() && last().isLetter()
                                   && (m_source[m_at - 1].isLetter() || m_source[m_at - 1].isMark());
        if (!followsLetter)
            return std::nullopt;
        const QString composed = (QString(last()) + mark).normalized(QString::NormalizationForm_C);
        return composed.size() == 1 ? std::optional(composed.front()) : std::nullopt;
    }

    /// Hard wrapping may break a line after the hyphen of "well-known".
    bool endsInBrokenWord() const
    {
        return last() == u'-' && m_clean.text.size() > 1 && !m_clean.text.endsWith(u" -");
    }

    bool isClosingPunctuation(QChar character) const
    {
        return QStringView(u",;:.?!").contains(character) && next().isSpace();
    }

    void takeSingleQuote()
    {
        const bool doubled = isSingleQuote(next());
        put(doubled ? u'"' : u'\'');
        m_at += doubled ? 1 : 0;
    }

    void takeDash(QChar dash)
    {
        const bool isAttached = !m_spacePending && !m_clean.text.isEmpty();
        const bool hyphenShaped = dash == u'-' || dash == u'‐' || dash == u'‑';
        const bool isHyphen = hyphenShaped ? next() != u'-' && (isAttached || !next().isSpace())
                                           : isAttached && dash == u'–' && next().isDigit();
        if (isHyphen) {
            put(u'-');
            return;
        }
        const bool isBullet =
            (m_spacePending || m_clean.text.isEmpty()) && QStringView(u".:?!").contains(last());
        if (!isBullet) {
            m_spacePending = true;
            put(u'—');
            m_spacePending = true;
        }
        while (next() == u'-')
            ++m_at;
    }

    void put(QChar character)
    {
        if (std::exchange(m_spacePending, false)) {
            m_clean.text += u' ';
            m_clean.origins.push_back(m_clean.origins.back());
        }
        m_clean.text += character;
        m_clean.origins.push_back(m_at);
    }

    const QString m_source;
    CleanText m_clean;
    int m_at = 0;
    bool m_spacePending = false;
};

} // namespace

Span CleanText::inSource(Span span) const
{
    return {origins.at(span.start), origins.at(span.end - 1) + 1};
}

CleanText cleanText(const QString &source)
{
    CleanText clean = Cleaner(source).result();
    doubleTheSingleQuotes(clean.text);
    for (const int start : findParagraphStarts(source)) {
        const auto position =
            static_cast<int>(std::ranges::lower_bound(clean.origins, start) - clean.origins.begin());
        const int previous = clean.paragraphStarts.empty() ? 0 : clean.paragraphStarts.back();
        if (previous < position && position < clean.text.size())
            clean.paragraphStarts.push_back(position);
    }
    return clean;
}

} // namespace copydesk
