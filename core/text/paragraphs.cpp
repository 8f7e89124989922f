#include "core/text/paragraphs.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct Line {
    int start;
    int length;
    int firstWordLength;
    bool startsInLowerCase;
    bool followsBlankLine;
};

std::vector<Line> linesOf(const QString &source)
{
    static const QRegularExpression line(uR"(\G(\R\h*+\R)?+\s*+((\S++)\V*+))"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Line> lines;
    for (const auto &match : line.globalMatch(source)) {
        lines.push_back({static_cast<int>(match.capturedStart(2)),
                         static_cast<int>(match.capturedView(2).trimmed().size()),
                         static_cast<int>(match.capturedLength(3)), match.capturedView(3).front().isLower(),
                         match.hasCaptured(1)});
    }
    return lines;
}

/// The column at which the text is wrapped, or 0. Wrapping shows in lines that start mid-sentence.
int wrapColumn(const std::vector<Line> &lines)
{
    constexpr int WidestWrap = 132;
    constexpr std::size_t FewestLinesPerRunOn = 6;
    std::vector<int> lengths;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (lines[index].startsInLowerCase && !lines[index].followsBlankLine)
            lengths.push_back(lines[index - 1].length);
    }
    if (lengths.empty() || lengths.size() * FewestLinesPerRunOn < lines.size())
        return 0;
    std::ranges::sort(lengths);
    const int column = lengths[lengths.size() / 2];
    return column <= WidestWrap ? column : 0;
}

} // namespace

std::vector<int> findParagraphStarts(const QString &source)
{
    constexpr int Raggedness = 6; // Proportional type, as copied from a PDF, has no exact column.
    const std::vector<Line> lines = linesOf(source);
    const int column = wrapColumn(lines);
    std::vector<int> starts;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const Line &line = lines[index];
        const bool lineWasFull =
            column > 0 && lines[index - 1].length + line.firstWordLength + Raggedness >= column;
        if (line.followsBlankLine || !(lineWasFull || line.startsInLowerCase))
            starts.push_back(line.start);
    }
    return starts;
}

} // namespace copydesk
