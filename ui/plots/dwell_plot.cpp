#include "ui/plots/dwell_plot.h"

#include "core/assessment/phrasing.h"

namespace copydesk {
namespace {

/// Bin n covers the axis from n to n + 1.
constexpr double BinMiddle = 0.5;

/// Returns the highest.
double drawShares(QCPBars &bars, std::span<const double> shares, double from, double step, double filling)
{
    bars.data()->clear();
    bars.setWidth(step * filling);
    for (double x = from + step / 2; const double share : shares) {
        if (share > 0)
            bars.addData(x, share);
        x += step;
    }
    return shares.empty() ? 0 : std::ranges::max(shares);
}

} // namespace

DwellPlot::DwellPlot(QWidget *parent)
    : Plot(parent)
    , m_crowd(new QCPBars(xAxis, yAxis))
    , m_bars(new QCPBars(xAxis, yAxis))
    , m_mean(new QCPItemLine(this))
{
    setObjectName("dwellPlot");
    m_bars->setObjectName("dwellBars");

    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double seconds : {1, 5, 15, 60, 300, 900, 3600})
        ticker->addTick(std::log2(1 + seconds), durationText(seconds));
    xAxis->setTicker(ticker);
    xAxis->setRange(0, DwellHistogram::Bins);
}

void DwellPlot::setEstimate(const DwellHistogram &estimate, const std::optional<SectionDwell> &section)
{
    setAccessibleName(tr("Estimated distribution of reading times"));
    m_isEstimate = true;
    m_section = section;
    m_story = section && !section->visits ? std::nullopt : std::optional(estimate);
    placeMarks(estimate.q());
}

void DwellPlot::setObserved(double q, const std::optional<DwellHistogram> &histogram,
                            const SectionDwell &section)
{
    setAccessibleName(tr("Observed distribution of reading times"));
    m_isEstimate = false;
    m_section = section.stories > 0 && (section.visits || !histogram) ? std::optional(section) : std::nullopt;
    m_story = histogram;
    placeMarks(q);
}

void DwellPlot::placeMarks(double q)
{
    using Shares = std::span<const double>;
    double top =
        drawShares(*m_bars, m_story ? Shares(m_story->shares) : Shares(), 0, 1, m_section ? 0.56 : 0.84);
    if (m_section && showsStories())
        top = drawShares(*m_crowd, m_section->qShares, BinMiddle, 1.0 / SectionDwell::StepsInBin, 0.84);
    else
        top = std::max(
            top, drawShares(*m_crowd,
                            m_section && m_section->visits ? Shares(m_section->visits->shares) : Shares(), 0,
                            1, 0.92));

    top = 1.1 * std::max(top, 0.01);
    yAxis->setRange(0, top);
    m_mean->start->setCoords(q + BinMiddle, 0);
    m_mean->end->setCoords(q + BinMiddle, top);
    refresh();
}

QString DwellPlot::describe(double x) const
{
    if (m_section && showsStories()) {
        const auto step = std::clamp<qsizetype>(qFloor((x - BinMiddle) * SectionDwell::StepsInBin), 0,
                                                std::ssize(m_section->qShares) - 1);
        return tr("In %1, %2 have a q of about %3.")
            .arg(m_section->label(), percentText(m_section->qShares.at(step)),
                 scoreText((static_cast<double>(step) + 0.5) / SectionDwell::StepsInBin));
    }
    if (!m_story)
        return {};

    const int bin = std::clamp(static_cast<int>(x), 0, DwellHistogram::Bins - 1);
    const QString share =
        (m_isEstimate ? tr("An estimated %1") : tr("%1")).arg(percentText(m_story->shares.at(bin)));
    const QString from = durationText(DwellHistogram::secondsAt(bin));
    const QString text = bin + 1 == DwellHistogram::Bins
                             ? tr("%1 of visits last %2 or more.").arg(share, from)
                             : tr("%1 of visits last from %2 to %3.")
                                   .arg(share, from, durationText(DwellHistogram::secondsAt(bin + 1)));
    return m_section && m_section->visits
               ? tr("%1 In %2, %3 do.")
                     .arg(text, m_section->label(), percentText(m_section->visits->shares.at(bin)))
               : text;
}

void DwellPlot::paintWith(const Colours &scheme)
{
    m_crowd->setPen(Qt::NoPen);
    m_crowd->setBrush(scheme.crowd);
    m_bars->setPen(m_isEstimate ? QPen(scheme.accent, 1, Qt::DashLine) : QPen(Qt::NoPen));
    m_bars->setBrush(withAlpha(scheme.accent, m_isEstimate ? 0.1F : 0.7F));
    m_mean->setPen(
        QPen(m_isEstimate || !m_story ? scheme.accent : scheme.text, 2.5, Qt::SolidLine, Qt::FlatCap));
}

} // namespace copydesk
