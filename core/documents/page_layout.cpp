#include "core/documents/page_layout.h"

#include <QRegularExpression>
#include <QSet>

#include <map>
#include <span>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using PrintedLines = std::vector<PrintedLine>;

/// The height of the type that most of the text is in.
double bodyHeightOf(const PrintedLines &lines)
{
    std::map<long, qsizetype> characters;
    for (const PrintedLine &line : lines)
        characters[std::lround(line.box.height() * 4)] += line.text.size();
    return static_cast<double>(
               std::ranges::max_element(characters, {}, [](const auto &entry) { return entry.second; })
                   ->first)
           / 4;
}

bool isSameType(double height, double other)
{
    return std::abs(height - other) <= 0.08 * other;
}

void dropRunningHeads(PrintedLines &lines, double bodyHeight)
{
    static const QRegularExpression digits(uR"(\d+)"_s);
    static const QRegularExpression pageNumber(
        uR"(\A[-–— ]*(?:page |p\. ?)?\d{1,3}(?: ?(?:of|/) ?\d{1,3})?[-–— ]*\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto edgeShare = [](const PrintedLine &line) {
        return std::min(line.box.bottom(), line.pageHeight - line.box.top()) / line.pageHeight;
    };
    const auto keyOf = [](const PrintedLine &line) {
        return QString(line.text).replace(digits, u"#"_s) + QString::number(std::lround(line.box.top() / 3));
    };
    QHash<QString, int> repeats;
    for (const PrintedLine &line : lines)
        ++repeats[keyOf(line)];

    const int pages = lines.back().page + 1;
    std::erase_if(lines, [&](const PrintedLine &line) {
        constexpr double Margin = 0.13;
        constexpr double OuterMargin = 0.075;
        const bool isSmall = line.box.height() < bodyHeight && !isSameType(line.box.height(), bodyHeight);
        return edgeShare(line) < Margin
               && (repeats[keyOf(line)] >= std::max(2, pages / 3) || pageNumber.match(line.text).hasMatch()
                   || (isSmall && edgeShare(line) < OuterMargin));
    });
}

bool isBelowInColumn(const PrintedLine &line, const PrintedLine &above)
{
    return line.page == above.page && line.box.top() > above.box.center().y()
           && line.box.left() < above.box.right() && line.box.right() > above.box.left();
}

/// From one line of a paragraph to the next.
double linePitchOf(const PrintedLines &lines, double bodyHeight)
{
    std::vector<double> pitches;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (isBelowInColumn(lines[index], lines[index - 1]) && lines[index].text.front().isLower())
            pitches.push_back(lines[index].box.top() - lines[index - 1].box.top());
    }
    std::ranges::sort(pitches);
    return pitches.empty() ? 1.2 * bodyHeight : pitches[pitches.size() / 2];
}

/// The edges of the column that a line stands in, as the lines around it show them.
QRectF columnAround(const PrintedLines &lines, std::size_t index)
{
    constexpr std::size_t Reach = 12;
    const QRectF &own = lines[index].box;
    QRectF column = own;
    for (std::size_t other = index - std::min(index, Reach); other < std::min(lines.size(), index + Reach);
         ++other) {
        const QRectF &box = lines[other].box;
        if (isSameType(box.height(), own.height()) && std::abs(box.left() - own.left()) < 4 * own.height())
            column |= box;
    }
    return column;
}

bool startsParagraph(const PrintedLines &lines, std::size_t index, double pitch, double bodyHeight)
{
    static const QRegularExpression sentenceEnd(uR"([.!?:…]["'”’)\]]*\z)"_s);
    const PrintedLine &line = lines[index];
    const PrintedLine &above = lines[index - 1];
    const double height = line.box.height();
    if (!isSameType(height, above.box.height()) || line.text.startsWith(u'•'))
        return true;
    const bool isBelow = isBelowInColumn(line, above);
    const double step = line.box.top() - above.box.top();
    if (isBelow
        && step > (isSameType(height, bodyHeight) ? pitch + 0.2 * height : 1.2 * pitch * height / bodyHeight))
        return true;
    if (line.text.front().isLower() || height > 1.1 * bodyHeight)
        return false;

    const auto firstWord = static_cast<double>(line.text.section(u' ', 0, 0).size() + 2);
    const double wordWidth = line.box.width() * firstWord / static_cast<double>(line.text.size());
    const double room = columnAround(lines, index - 1).right() - above.box.right();
    const bool isIndented =
        line.box.left() > (isBelow ? above.box.left() : columnAround(lines, index).left()) + 0.6 * height;
    if (sentenceEnd.match(above.text).hasMatch())
        return isIndented || room > wordWidth;
    // After a subheading, more evidence is needed: a list's items are indented from their second lines on.
    return room > wordWidth + (isIndented ? 0 : 5 * height);
}

/// Tells the hyphen that only broke a word at a line's end from the one in "well-known".
class Hyphenation
{
public:
    explicit Hyphenation(const PrintedLines &lines)
    {
        static const QRegularExpression gap(uR"([^\w-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
        std::size_t broken = 0;
        for (const PrintedLine &line : lines) {
            broken += line.text.endsWith(u'-') ? 1 : 0;
            for (const QString &word : line.text.toLower().split(gap))
                m_words += word;
        }
        m_isAutomatic = broken >= 2 && broken * 20 > lines.size();
    }

    void join(QString &text, const QString &line) const
    {
        static const QRegularExpression head(uR"((\p{L}+)-\z)"_s);
        static const QRegularExpression tail(uR"(\A\p{Ll}+)"_s);
        static const QStringList compounding =
            u"well self half long short high low full year years old so two three five anti non"_s.split(
                u' ');
        const QString first = head.match(text.right(40)).captured(1).toLower();
        const QString second = tail.match(line).captured();
        const bool isBroken =
            !first.isEmpty() && !second.isEmpty() && !m_words.contains(first + u'-' + second)
            && ((m_isAutomatic && !compounding.contains(first)) || m_words.contains(first + second));
        const bool endsInDash =
            text.back().category() == QChar::Punctuation_Dash && !text.right(2).startsWith(u' ');
        if (isBroken || text.endsWith(u'\u00AD'))
            text.chop(1);
        else if (!endsInDash)
            text += u' ';
        text += line;
    }

private:
    QSet<QString> m_words;
    bool m_isAutomatic = false;
};

} // namespace

std::vector<Passage> passagesInPrint(std::vector<PrintedLine> lines)
{
    std::erase_if(lines,
                  [](const PrintedLine &line) { return line.text.isEmpty() || line.box.height() < 1; });
    if (lines.empty())
        return {};
    const double bodyHeight = bodyHeightOf(lines);
    dropRunningHeads(lines, bodyHeight);
    const double pitch = linePitchOf(lines, bodyHeight);
    const Hyphenation hyphenation(lines);

    double titleHeight = 1.15 * bodyHeight;
    for (const PrintedLine &line : lines) {
        if (line.page == lines.front().page && line.text.contains(u' '))
            titleHeight = std::max(titleHeight, line.box.height());
    }
    std::vector<Passage> passages;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index == 0 || startsParagraph(lines, index, pitch, bodyHeight))
            passages.push_back({lines[index].text, lines[index].box.height() > 0.98 * titleHeight
                                                       ? Passage::Role::Title
                                                       : Passage::Role::Body});
        else
            hyphenation.join(passages.back().text, lines[index].text);
    }
    return passages;
}

} // namespace copydesk
