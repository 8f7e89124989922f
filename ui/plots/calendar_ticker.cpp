#include "ui/plots/calendar_ticker.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct CalendarStep {
    int days = 0;
    int months = 0;

    double seconds() const { return 86'400 * (days + 30.436875 * months); }

    QString format() const
    {
        if (days > 0)
            return u"d MMM"_s;
        return months < 12 ? u"MMM yyyy"_s : u"yyyy"_s;
    }

    /// Weeks begin on Mondays, as 2001 did, and years are round.
    double tick(int number) const
    {
        const QDate origin = months < 12 ? QDate(2001, 1, 1) : QDate(2000, 1, 1);
        const QDate day = origin.addMonths(number * months).addDays(qint64{number} * days);
        return static_cast<double>(day.startOfDay(Qt::UTC).toSecsSinceEpoch());
    }
};

constexpr auto CalendarSteps = std::to_array<CalendarStep>({{1, 0},
                                                            {2, 0},
                                                            {7, 0},
                                                            {14, 0},
                                                            {0, 1},
                                                            {0, 2},
                                                            {0, 3},
                                                            {0, 6},
                                                            {0, 12},
                                                            {0, 24},
                                                            {0, 60},
                                                            {0, 120},
                                                            {0, 240},
                                                            {0, 1200},
                                                            {0, 6000},
                                                            {0, 24'000}});

} // namespace

CalendarTicker::CalendarTicker(const QCPAxis &axis)
    : m_axis(axis)
{
}

QVector<double> CalendarTicker::createTickVector(double /*tickStep*/, const QCPRange &range)
{
    constexpr int Margins = 70; // Ticks are made before the layout, so the axis has no width yet.
    constexpr int Gap = 16;
    const double pixelsPerSecond =
        std::max(Margins, m_axis.parentPlot()->viewport().width() - Margins) / range.size();
    const QFontMetrics metrics(m_axis.tickLabelFont());
    const CalendarStep step =
        *std::find_if(CalendarSteps.begin(), CalendarSteps.end() - 1, [&](CalendarStep choice) {
            return choice.seconds() * pixelsPerSecond
                   >= metrics.horizontalAdvance(QDate(2000, 5, 28).toString(choice.format())) + Gap;
        });
    m_format = step.format();
    const auto numberAt = [&](double moment) { return qFloor((moment - step.tick(0)) / step.seconds()); };
    QVector<double> ticks;
    for (int number = numberAt(range.lower) - 1; number <= numberAt(range.upper) + 1; ++number)
        ticks += step.tick(number);
    return ticks;
}

QString CalendarTicker::getTickLabel(double tick, const QLocale & /*locale*/, QChar /*formatChar*/,
                                     int /*precision*/)
{
    return QDateTime::fromSecsSinceEpoch(std::llround(tick), Qt::UTC).toString(m_format);
}

} // namespace copydesk
