#pragma once

#include "core/formats/values.h"

#include <vector>

namespace copydesk {

/// How one column writes lengths of time: as numbers in one unit, as 0:01:35, or as "1m 35s".
class TimeStyle
{
public:
    explicit TimeStyle(NumberStyle numbers = NumberStyle(), double secondsInUnit = 1);

    /// The unit is `asked`, or what the name says, or the only one that makes `perView` believable: those
    /// are the column's plain numbers, each divided by its views if it is a total. Throws Question.
    static TimeStyle of(const NumberStyle &numbers, const QString &name, const std::vector<double> &perView,
                        const QString &asked, const QString &fileName);

    /// NaN unless the whole cell is a time. It may be negative.
    double seconds(std::string_view cell) const;

    /// "seconds", "milliseconds" or "minutes".
    QString unitName() const;

private:
    NumberStyle m_numbers;
    double m_secondsInUnit;
    bool m_hasDecimalPoints;
};

/// Whether the cell says that nothing was measured, which is not a time of zero.
bool isUnmeasured(std::string_view cell);

/// "engagedTimeMs" and "Engaged time (ms)" are both "engaged time ms".
QString wordsOfName(const QString &columnName);

} // namespace copydesk
