#include "core/importing/dwell_times.h"

#include "core/error.h"
#include "core/formats/table.h"
#include "core/statistics/statistics.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct TimeUnit {
    QLatin1StringView name;
    double seconds;
    QLatin1StringView words;
};

constexpr std::array TimeUnits{
    TimeUnit{"milliseconds"_L1, 1e-3, R"(\b(ms|msecs?|millis)\b|millisec)"_L1},
    TimeUnit{"minutes"_L1, 60, R"(\bmins?\b|minutes)"_L1},
    TimeUnit{"seconds"_L1, 1, R"(\b(s|secs?)\b|seconds)"_L1},
};

/// "12" or "12.5", as nearly every cell of a log is, or NaN. Both sides of the division are exact, so
/// the result is the nearest double.
double shortDecimal(std::string_view cell)
{
    constexpr std::size_t MostDigits = 15;
    if (cell.empty() || cell.size() > MostDigits || cell.back() == '.')
        return NAN;
    qint64 digits = 0;
    qint64 scale = 0;
    for (const char character : cell) {
        if ('0' <= character && character <= '9') {
            digits = 10 * digits + (character - '0');
            scale *= 10;
        } else if (character != '.' || std::exchange(scale, 1) != 0) {
            return NAN;
        }
    }
    return static_cast<double>(digits) / static_cast<double>(std::max<qint64>(scale, 1));
}

double spelledSeconds(const QString &text)
{
    static const QRegularExpression clock(uR"(\A(-)?(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)\z)"_s);
    static const QRegularExpression units(
        uR"(\A(-)?(?:PT)?(?=\d)(?:(\d+) ?h(?:rs?|ours?)? ?)?(?:(\d+(?:[.,]\d+)?) ?m(?:ins?|inutes?)? ?)?(?:(\d+(?:[.,]\d+)?) ?(?:s(?:ecs?|econds?)?|(ms)))?\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto match = (text.contains(u':') ? clock : units).match(text);
    if (!match.hasMatch())
        return NAN;
    const auto part = [&](int group) { return match.captured(group).replace(u',', u'.').toDouble(); };
    const double seconds = 3600 * part(2) + 60 * part(3) + part(4) / (match.hasCaptured(5) ? 1000 : 1);
    return match.hasCaptured(1) ? -seconds : seconds;
}

} // namespace

TimeStyle::TimeStyle(NumberStyle numbers, double secondsInUnit)
    : m_numbers(numbers)
    , m_secondsInUnit(secondsInUnit)
    , m_hasDecimalPoints(numbers.number("1.500") == 1.5)
{
}

TimeStyle TimeStyle::of(const NumberStyle &numbers, const QString &name, const std::vector<double> &perView,
                        const QString &asked, const QString &fileName)
{
    const QString words = wordsOfName(name);
    for (const TimeUnit &unit : TimeUnits) {
        if (asked.isEmpty() ? words.contains(QRegularExpression(unit.words)) : asked == unit.name)
            return TimeStyle(numbers, unit.seconds);
    }

    // The tools that use these names all write seconds.
    static const QRegularExpression knownName(u"time on page|engagement|engaged time|read time|dwelltime"_s);
    const bool isKnown = words.contains(knownName);
    const double typical = quantile(perView, 0.5);
    if (perView.empty() || (isKnown ? 0.5 <= typical && typical <= 1800 : 15 <= typical && typical <= 400))
        return TimeStyle(numbers);
    if (constexpr double HoursIfSeconds = 10'000; typical >= HoursIfSeconds)
        return TimeStyle(numbers, 1e-3);
    throw Question(
        u"In %1, “%2” is typically %3, and nothing shows its unit. Say which it is (--unit seconds, milliseconds or minutes)."_s
            .arg(fileName, name, QString::number(typical, 'g', 4)),
        "unit");
}

double TimeStyle::seconds(std::string_view cell) const
{
    double number = m_hasDecimalPoints ? shortDecimal(cell) : NAN;
    if (std::isnan(number))
        number = m_numbers.number(cell).value_or(NAN);
    if (std::isnan(number))
        return spelledSeconds(textOf(trimmed(cell)));
    // Dividing keeps 7000 ms at exactly 7 s, which is the edge of a bin.
    return m_secondsInUnit < 1 ? number / 1000 : number * m_secondsInUnit;
}

QString TimeStyle::unitName() const
{
    return std::ranges::find(TimeUnits, m_secondsInUnit, &TimeUnit::seconds)->name;
}

bool isUnmeasured(std::string_view cell)
{
    static const QRegularExpression nothing(uR"(\A(?:nan|null|none|n/?a|#n/a|\\n|[-–—]*|\(not set\))\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return cell.empty() || nothing.match(textOf(trimmed(cell))).hasMatch();
}

QString wordsOfName(const QString &columnName)
{
    static const QRegularExpression gap(uR"([\W_]+|(?<=[a-z])(?=[A-Z]))"_s);
    return columnName.split(gap, Qt::SkipEmptyParts).join(u' ').toLower();
}

} // namespace copydesk
