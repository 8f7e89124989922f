#include "ui/plots/chart_heading.h"

#include "ui/plots/chart_style.h"

namespace copydesk {
namespace {

constexpr int SwatchWidth = 18;
constexpr int SwatchGap = 5;
constexpr int EntryGap = 14;
constexpr int RoomForSaveButton = 56;

void drawSwatch(QCPPainter &painter, QPointF centre, Chart::Mark mark, bool isRing, const QPen &pen)
{
    painter.setPen(mark == Chart::Mark::Line ? pen : QPen(Qt::NoPen));
    painter.setBrush(pen.color());
    if (isRing) {
        painter.setPen(pen.color());
        painter.setBrush(Qt::NoBrush);
    }
    const QPointF reach(SwatchWidth / 2.0, 0);
    if (mark == Chart::Mark::Line)
        painter.drawLine(QLineF(centre - reach, centre + reach));
    else if (mark == Chart::Mark::Points)
        painter.drawEllipse(centre + QPointF(4, 0), 3.5, 3.5);
    else
        painter.drawRoundedRect(QRectF(centre + QPointF(-1, -5), QSizeF(10, 10)), 2, 2);
}

} // namespace

ChartHeading::ChartHeading(QCustomPlot *plot)
    : QCPLayoutElement(plot)
    , m_titleFont(plot->font())
    , m_entryFont(plot->xAxis->tickLabelFont())
{
    m_titleFont.setWeight(QFont::DemiBold);
}

void ChartHeading::setChart(const Chart &chart, const Colours &scheme)
{
    m_title = chart.title;
    m_scheme = scheme;
    m_entries.clear();
    if (chart.series.size() < 2 || chart.axis == Chart::Axis::Matrix)
        return;
    const std::vector<QPen> pens = pensFor(chart, scheme);
    for (std::size_t index = 0; index < pens.size(); ++index) {
        const Chart::Series &series = chart.series[index];
        if (!series.name.isEmpty() && !series.x.empty())
            m_entries.push_back({series.name, series.mark, isDrawnAsRings(series), pens[index]});
    }
}

QSize ChartHeading::minimumOuterSizeHint() const
{
    const std::vector<QRect> rects = entryRects();
    return {0, rects.empty() ? titleHeight() : rects.back().bottom() + 2};
}

QSize ChartHeading::maximumOuterSizeHint() const
{
    return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()};
}

void ChartHeading::draw(QCPPainter *painter)
{
    const QRect title(0, 0, mParentPlot->viewport().width() - RoomForSaveButton, titleHeight());
    painter->setAntialiasing(true);
    painter->setFont(m_titleFont);
    painter->setPen(m_scheme.text);
    painter->drawText(title, Qt::AlignVCenter,
                      QFontMetrics(m_titleFont).elidedText(m_title, Qt::ElideRight, title.width()));

    painter->setFont(m_entryFont);
    const std::vector<QRect> rects = entryRects();
    for (std::size_t index = 0; index < rects.size(); ++index) {
        const Entry &entry = m_entries[index];
        const QRectF place = rects[index];
        drawSwatch(*painter, {place.left() + SwatchWidth / 2.0, place.center().y()}, entry.mark, entry.isRing,
                   entry.pen);
        painter->setPen(m_scheme.quietText);
        painter->drawText(place.adjusted(SwatchWidth + SwatchGap, 0, 0, 0),
                          Qt::AlignVCenter | Qt::TextDontClip, entry.name);
    }
}

int ChartHeading::titleHeight() const
{
    return m_title.isEmpty() ? 0 : QFontMetrics(m_titleFont).height() + 8;
}

std::vector<QRect> ChartHeading::entryRects() const
{
    const QFontMetrics metrics(m_entryFont);
    const int line = metrics.height() + 3;
    std::vector<QRect> rects;
    rects.reserve(m_entries.size());
    QPoint next(0, titleHeight());
    for (const Entry &entry : m_entries) {
        const int width = SwatchWidth + SwatchGap + metrics.horizontalAdvance(entry.name);
        if (next.x() > 0 && next.x() + width > mParentPlot->viewport().width())
            next = {0, next.y() + line};
        rects.emplace_back(next, QSize(width, line));
        next.rx() += width + EntryGap;
    }
    return rects;
}

} // namespace copydesk
