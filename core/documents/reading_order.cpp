#include "core/documents/reading_order.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace copydesk {
namespace {

/// Where columns part: places that far fewer lines cross than stand on either side.
std::vector<double> guttersAmong(const std::vector<PrintedLine> &pieces)
{
    constexpr int WidestPage = 3000;
    constexpr int NarrowestColumn = 70; // Bullets are no column.
    const auto pointOf = [](double x) { return static_cast<int>(std::clamp<double>(x, 0, WidestPage)); };
    std::vector<int> crossings(WidestPage + 1);
    int columnStart = WidestPage;
    for (const PrintedLine &piece : pieces) {
        columnStart = std::min(columnStart, pointOf(piece.box.left()));
        for (int x = pointOf(piece.box.left()); x <= pointOf(piece.box.right()); ++x)
            ++crossings[x];
    }
    std::vector<int> mostToLeft(crossings.size());
    std::vector<int> mostToRight(crossings.size());
    const auto larger = [](int one, int other) { return std::max(one, other); };
    std::partial_sum(crossings.begin(), crossings.end(), mostToLeft.begin(), larger);
    std::partial_sum(crossings.rbegin(), crossings.rend(), mostToRight.rbegin(), larger);

    std::vector<double> gutters;
    int clearest = -1;
    for (int x = 0; x <= WidestPage; ++x) {
        if (2 * crossings[x] < std::min(mostToLeft[x], mostToRight[x])) {
            if (clearest < 0 || crossings[x] <= crossings[clearest])
                clearest = x;
        } else if (const int gutter = std::exchange(clearest, -1); gutter >= columnStart + NarrowestColumn) {
            gutters.push_back(gutter + 0.5);
            columnStart = gutter;
        }
    }
    return gutters;
}

struct PlacedPiece {
    int band = 0; ///< A line that spans columns, such as a headline, begins a new band.
    std::ptrdiff_t column = 0;
    int row = 0;
    PrintedLine piece;

    auto line() const { return std::tuple(band, column, row); }
};

std::vector<PlacedPiece> placedInColumns(std::vector<PrintedLine> pieces)
{
    const std::vector<double> gutters = guttersAmong(pieces);
    const auto columnAt = [&](double x) { return std::ranges::lower_bound(gutters, x) - gutters.begin(); };
    std::ranges::sort(pieces, {}, [](const PrintedLine &piece) { return piece.box.center().y(); });

    std::vector<PlacedPiece> placed;
    placed.reserve(pieces.size());
    std::vector<QRectF> rowStarts(gutters.size() + 1);
    std::vector<int> rows(gutters.size() + 1);
    int band = 0;
    for (PrintedLine &piece : pieces) {
        const auto column = columnAt(piece.box.left());
        if (piece.box.center().y() > rowStarts[column].bottom()) {
            rowStarts[column] = piece.box;
            ++rows[column];
            band += column != columnAt(piece.box.right()) ? 1 : 0;
        }
        placed.push_back({band, column, rows[column], std::move(piece)});
    }
    return placed;
}

} // namespace

std::vector<PrintedLine> inReadingOrder(std::vector<PrintedLine> pieces)
{
    std::vector<PlacedPiece> placed = placedInColumns(std::move(pieces));
    std::ranges::sort(placed, {},
                      [](const PlacedPiece &one) { return std::pair(one.line(), one.piece.box.left()); });
    std::vector<PrintedLine> lines;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const PrintedLine &piece = placed[index].piece;
        if (index > 0 && placed[index].line() == placed[index - 1].line()) {
            lines.back().text += u' ' + piece.text;
            lines.back().box.setRight(piece.box.right());
        } else {
            lines.push_back(piece);
        }
    }
    return lines;
}

} // namespace copydesk
