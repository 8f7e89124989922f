#include "core/formats/values.h"

#include "core/error.h"
#include "core/formats/table.h"

#include <QDateTime>
#include <QRegularExpression>
#include <arrow/util/value_parsing.h>

#include <charconv>
#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

std::optional<double> plainNumber(std::string_view text)
{
    double number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc() && end == text.data() + text.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

/// As "1,204" and "12.345.678" are.
bool isGroupedWhole(const QString &text)
{
    static const QRegularExpression grouped(uR"(\A-?[1-9]\d{0,2}([,.])\d{3}(?:\1\d{3})*\z)"_s);
    return grouped.match(text).hasMatch();
}

std::optional<double> typedNumber(QString text, QChar decimal)
{
    static const QRegularExpression shape(
        uR"(\A[+-]?(?:\d*|[1-9]\d{0,2}(?<group>[,.'’ \x{A0}\x{202F}])\d{3}(?:\k<group>\d{3})*)(?:[,.]\d*)?(?:[eE][+-]?\d+)?\z)"_s);
    if (!shape.match(text.replace(u'−', u'-')).hasMatch())
        return std::nullopt;
    const qsizetype last = std::max(text.lastIndexOf(u','), text.lastIndexOf(u'.'));
    if (last >= 0 && (!isGroupedWhole(text) || (text[last] == decimal && text.count(decimal) == 1)))
        text[last] = u'#';
    text.removeIf([](QChar character) {
        return !character.isLetterOrNumber() && character != u'-' && character != u'#';
    });
    return plainNumber(text.replace(u'#', u'.').toStdString());
}

std::optional<qint64> isoMoment(std::string_view text)
{
    static const auto parser = arrow::TimestampParser::MakeISO8601();
    std::int64_t microseconds = 0;
    return (*parser)(text.data(), text.size(), arrow::TimeUnit::MICRO, &microseconds)
               ? std::optional<qint64>(microseconds / 1000)
               : std::nullopt;
}

/// 20270131, a spreadsheet's count of days, or seconds, milliseconds or microseconds since 1970.
std::optional<qint64> countedMoment(std::string_view text, double number, bool countsDaysFrom1904)
{
    if (const QDate day = text.size() == 8 ? QDate::fromString(textOf(text), u"yyyyMMdd"_s) : QDate();
        day.isValid())
        return day.startOfDay(Qt::UTC).toMSecsSinceEpoch();
    constexpr double MostDays = 140 * 365;
    if (const double days = number - (countsDaysFrom1904 ? 24'107 : 25'569); 0 < days && days < MostDays)
        return std::llround(days * 86'400) * 1000;
    for (const double inMillisecond : {1e-3, 1.0, 1e3, 1e6}) {
        if (const double moment = number / inMillisecond; 1e11 < moment && moment < 1e13)
            return std::llround(moment);
    }
    return std::nullopt;
}

QRegularExpressionMatch numericDayIn(const QString &text)
{
    static const QRegularExpression day(uR"(\A(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})(?!\d))"_s);
    return day.match(text);
}

int fullYear(int year)
{
    constexpr int Pivot = 70;
    return year >= 100 ? year : year + (year < Pivot ? 2000 : 1900);
}

QDate spelledDayIn(const QString &text)
{
    static const QRegularExpression month(uR"((?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dayThenYear(uR"(\A\D*(\d{1,2})\D+(\d{4}|\d\d)(?![\d:]))"_s);
    const auto name = month.match(text);
    const auto numbers = dayThenYear.match(text);
    if (!name.hasMatch() || !numbers.hasMatch())
        return {};
    const auto number = static_cast<int>(
        u"janfebmaraprmayjunjulaugsepoctnovdec"_s.indexOf(name.captured(), 0, Qt::CaseInsensitive) / 3 + 1);
    return {fullYear(numbers.capturedView(2).toInt()), number, numbers.capturedView(1).toInt()};
}

QDate dayIn(const QString &text, DateOrder order)
{
    const auto match = numericDayIn(text);
    if (!match.hasMatch())
        return spelledDayIn(text);
    const int first = match.capturedView(1).toInt();
    const int second = match.capturedView(3).toInt();
    const int third = match.capturedView(4).toInt();
    if (match.capturedLength(1) == 4)
        return {first, second, third};
    const bool isDayFirst = first > 12
                            || (second <= 12
                                && (order == DateOrder::DayFirst
                                    || (order == DateOrder::Unknown && match.capturedView(2) == u".")));
    return isDayFirst ? QDate(fullYear(third), second, first) : QDate(fullYear(third), first, second);
}

/// In seconds from the day's start in UTC.
int clockIn(const QString &text)
{
    static const QRegularExpression clock(
        uR"((\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:(?<half>[ap])\.?m\.?)?\s*(?:GMT|UTC)?(?:(?<hours>[+-]\d\d):?(?<minutes>\d\d)?|(?<zone>[ECMP])(?<season>[SD])T)?)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto match = clock.match(text);
    int hour = match.capturedView(1).toInt();
    if (match.hasCaptured(u"half"))
        hour = hour % 12 + (match.captured(u"half").toLower() == u"p" ? 12 : 0);
    if (match.hasCaptured(u"zone")) // The US zones, which feeds name.
        hour += 5 + static_cast<int>(u"ECMP"_s.indexOf(match.captured(u"zone").toUpper()))
                - (match.captured(u"season").toUpper() == u"D" ? 1 : 0);
    const int zoneMinutes =
        match.capturedView(u"minutes").toInt() * (match.capturedView(u"hours").startsWith(u'-') ? -1 : 1);
    return 3600 * (hour - match.capturedView(u"hours").toInt())
           + 60 * (match.capturedView(2).toInt() - zoneMinutes) + match.capturedView(3).toInt();
}

} // namespace

NumberStyle::NumberStyle(char delimiter)
    : m_presumesComma(delimiter == ';')
{
}

void NumberStyle::learnFrom(std::string_view cell)
{
    constexpr std::size_t LongestNumber = 30;
    const std::size_t last = cell.find_last_of(",.");
    if (last == std::string_view::npos || cell.size() > LongestNumber)
        return;
    if (const QString text = textOf(trimmed(cell)); !isGroupedWhole(text) && typedNumber(text, u'.'))
        ++(cell[last] == ',' ? m_commas : m_points);
}

std::optional<double> NumberStyle::number(std::string_view cell) const
{
    const std::string_view text = trimmed(cell);
    if (const auto plain = plainNumber(text);
        text.empty() || (plain && (m_commas <= m_points || text.find('.') == std::string_view::npos)))
        return plain;
    return typedNumber(textOf(text),
                       m_commas > m_points || (m_commas == m_points && m_presumesComma) ? u',' : u'.');
}

std::optional<double> NumberStyle::count(std::string_view cell) const
{
    if (const QString text =
            cell.find_first_of(",.") == std::string_view::npos ? QString() : textOf(trimmed(cell));
        !text.isEmpty() && isGroupedWhole(text))
        return typedNumber(text, QChar());
    return number(cell);
}

DateStyle::DateStyle(DateOrder order, bool countsDaysFrom1904)
    : m_order(order)
    , m_countsDaysFrom1904(countsDaysFrom1904)
{
}

void DateStyle::learnFrom(std::string_view cell)
{
    if (m_order != DateOrder::Unknown || cell.empty() || isoMoment(cell))
        return;
    const QString text = textOf(trimmed(cell));
    const auto match = numericDayIn(text);
    if (!match.hasMatch() || match.capturedLength(1) == 4)
        return;
    const int first = match.capturedView(1).toInt();
    const int second = match.capturedView(3).toInt();
    if (first > 12 || second > 12)
        m_order = first > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst;
    else if (first != second && match.capturedView(2) != u"." && !text.endsWith(u'M') && m_doubtful.isEmpty())
        m_doubtful = match.captured(); // Dots put the day first, and AM or PM the month.
}

void DateStyle::requireCertainty(const QString &fileName) const
{
    if (isAmbiguous())
        throw Question(
            u"In %1, dates such as %2 are ambiguous. Say whether the day or the month comes first (--dates day-first or month-first)."_s
                .arg(fileName, m_doubtful),
            "dates");
}

std::optional<qint64> DateStyle::moment(std::string_view cell) const
{
    const std::string_view bare = trimmed(cell);
    if (const auto iso = isoMoment(bare); iso || bare.empty())
        return iso;
    if (const auto number = plainNumber(bare))
        return countedMoment(bare, *number, m_countsDaysFrom1904);
    const QString text = textOf(bare);
    const QDate day = dayIn(text, m_order);
    return day.isValid() ? std::optional(day.startOfDay(Qt::UTC).addSecs(clockIn(text)).toMSecsSinceEpoch())
                         : std::nullopt;
}

std::string_view trimmed(std::string_view cell)
{
    constexpr std::string_view NoBreakSpace = "\u00A0";
    const auto isSpace = [](char character) {
        return character == ' ' || ('\t' <= character && character <= '\r');
    };
    while (!cell.empty() && (isSpace(cell.front()) || cell.starts_with(NoBreakSpace)))
        cell.remove_prefix(isSpace(cell.front()) ? 1 : NoBreakSpace.size());
    while (!cell.empty() && (isSpace(cell.back()) || cell.ends_with(NoBreakSpace)))
        cell.remove_suffix(isSpace(cell.back()) ? 1 : NoBreakSpace.size());
    return cell;
}

} // namespace copydesk
