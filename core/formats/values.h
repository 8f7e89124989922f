#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace copydesk {

/// How one file writes its numbers. "1,204" needs the other cells to tell what it means.
class NumberStyle
{
public:
    /// With no other evidence, a file of semicolons has decimal commas.
    explicit NumberStyle(char delimiter = 0);

    void learnFrom(std::string_view cell);

    /// Nothing unless the whole cell is a finite number.
    std::optional<double> number(std::string_view cell) const;
    /// As number(), but "1,204" and "1.204" are both 1204.
    std::optional<double> count(std::string_view cell) const;

private:
    bool m_presumesComma;
    qint64 m_commas = 0;
    qint64 m_points = 0;
};

enum class DateOrder : std::uint8_t { Unknown, DayFirst, MonthFirst };

/// How one file writes its dates. "03/04/2026" needs the other cells to tell what it means.
class DateStyle
{
public:
    explicit DateStyle(DateOrder order = DateOrder::Unknown, bool countsDaysFrom1904 = false);

    void learnFrom(std::string_view cell);

    /// Whether it has seen a date that reads both ways, and nothing that tells which.
    bool isAmbiguous() const { return m_order == DateOrder::Unknown && !m_doubtful.isEmpty(); }
    /// Throws Question if it is.
    void requireCertainty(const QString &fileName) const;

    /// Milliseconds since 1970. A time without a zone is taken as UTC.
    std::optional<qint64> moment(std::string_view cell) const;

private:
    DateOrder m_order;
    bool m_countsDaysFrom1904;
    QString m_doubtful;
};

std::string_view trimmed(std::string_view cell);

} // namespace copydesk
