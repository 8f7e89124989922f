#pragma once

#include <QStringView>

#include <compare>

namespace copydesk {

/// A half-open range of positions: UTF-16 units in a text, or indices into a list.
struct Span {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
    bool contains(int position) const { return start <= position && position < end; }
    bool overlaps(Span other) const { return start < other.end && other.start < end; }
    QStringView in(QStringView text) const { return text.sliced(start, length()); }

    friend auto operator<=>(Span, Span) = default;
};

} // namespace copydesk
