#include "core/ratings/marks.h"

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

/// From CannotJudge upwards.
constexpr QStringView MarkSigns = u"-.12345";

} // namespace

QString signOf(Mark mark)
{
    return mark > NoMark ? QString::number(mark) : QStringLiteral("–");
}

QString Marks::text() const
{
    QString signs;
    for (const Mark mark : *this)
        signs += MarkSigns[mark - CannotJudge];
    return signs;
}

std::optional<Marks> Marks::fromText(QStringView text)
{
    if (text.size() != MeasureCount)
        return std::nullopt;
    Marks marks;
    std::ranges::transform(text, marks.begin(), [](QChar sign) {
        return static_cast<Mark>(MarkSigns.indexOf(sign)) + CannotJudge;
    });
    return std::ranges::min(marks) < CannotJudge ? std::nullopt : std::optional(marks);
}

PerMeasure<double> Marks::numbers() const
{
    PerMeasure<double> values{};
    std::ranges::transform(*this, values.begin(),
                           [](Mark mark) { return mark > NoMark ? static_cast<double>(mark) : double{NAN}; });
    return values;
}

std::optional<Measure> Marks::firstMissing() const
{
    const auto *missing = std::ranges::find(*this, NoMark);
    return missing == end() ? std::nullopt : std::optional(static_cast<Measure>(missing - begin()));
}

int Marks::given() const
{
    return static_cast<int>(std::ranges::count_if(*this, [](Mark mark) { return mark != NoMark; }));
}

} // namespace copydesk
