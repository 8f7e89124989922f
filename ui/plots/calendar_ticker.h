#pragma once

#include <qcustomplot.h>

namespace copydesk {

/// Ticks a horizontal axis of seconds since 1970 at whole days, months or years (UTC), as many as have room.
class CalendarTicker : public QCPAxisTicker
{
public:
    /// The axis must outlive it.
    explicit CalendarTicker(const QCPAxis &axis);

protected:
    QVector<double> createTickVector(double tickStep, const QCPRange &range) override;
    QString getTickLabel(double tick, const QLocale &locale, QChar formatChar, int precision) override;

private:
    const QCPAxis &m_axis;
    QString m_format;
};

} // namespace copydesk
