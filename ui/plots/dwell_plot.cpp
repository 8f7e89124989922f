#include "ui/plots/dwell_plot.h"

#include "core/assessment/phrasing.h"

namespace copydesk {
namespace {

/// Bin n covers the axis from n to n + 1.
constexpr double BinMiddle = 0.5;

} // namespace

DwellPlot::DwellPlot(QWidget *parent)
    : Plot(parent)
    , m_bars(new QCPBars(xAxis, yAxis))
    , m_mean(new QCPItemLine(this))
{
    setObjectName("dwellPlot");
    setAccessibleName(tr("Estimated distribution of reading times"));
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double seconds : {1, 5, 15, 60, 300, 900, 3600})
        ticker->addTick(std::log2(1 + seconds), durationText(seconds));
    xAxis->setTicker(ticker);
    xAxis->setRange(0, DwellHistogram::Bins);
    m_bars->setWidth(0.84);
}

void DwellPlot::setEstimate(const DwellHistogram &estimate)
{
    m_estimate = estimate;
    m_bars->data()->clear();
    for (int bin = 0; bin < DwellHistogram::Bins; ++bin)
        m_bars->addData(bin + BinMiddle, estimate.shares.at(bin));
    const double top = 1.1 * std::ranges::max(estimate.shares);
    yAxis->setRange(0, top);
    m_mean->start->setCoords(estimate.q() + BinMiddle, 0);
    m_mean->end->setCoords(estimate.q() + BinMiddle, top);
    refresh();
}

QString DwellPlot::describe(double x) const
{
    const int bin = std::clamp(static_cast<int>(x), 0, DwellHistogram::Bins - 1);
    const QString share = percentText(m_estimate.shares.at(bin));
    const QString from = durationText(DwellHistogram::secondsAt(bin));
    if (bin + 1 == DwellHistogram::Bins)
        return tr("An estimated %1 of visits last %2 or more.").arg(share, from);
    return tr("An estimated %1 of visits last from %2 to %3.")
        .arg(share, from, durationText(DwellHistogram::secondsAt(bin + 1)));
}

void DwellPlot::paintWith(const Colours &scheme)
{
    m_bars->setPen(QPen(scheme.accent, 1, Qt::DashLine));
    m_bars->setBrush(withAlpha(scheme.accent, 0.1F));
    m_mean->setPen(QPen(scheme.accent, 2.5, Qt::SolidLine, Qt::FlatCap));
}

} // namespace copydesk
