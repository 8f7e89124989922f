#include "ui/plots/score_plot.h"

#include "core/assessment/phrasing.h"

using namespace Qt::StringLiterals;

namespace copydesk {

ScorePlot::ScorePlot(Measure measure, Size size, QWidget *parent)
    : Plot(parent)
    , m_measure(infoOf(measure))
    , m_crowd(new QCPBars(xAxis, yAxis))
    , m_range(new QCPItemRect(this))
    , m_score(new QCPItemLine(this))
{
    constexpr double Overhang = 0.08; // Room for the marker and the labels at either end.
    setObjectName(m_measure.key + u"Plot"_s);
    setAccessibleName(tr("%1 among similar stories").arg(m_measure.name));
    m_crowd->setWidth(ScoreDistribution::BinWidth * 0.86);
    m_crowd->setPen(Qt::NoPen);
    m_range->setPen(Qt::NoPen);
    xAxis->setRange(LowestRating - Overhang, HighestRating + Overhang);
    xAxis->setTicker(QSharedPointer<QCPAxisTickerFixed>::create());
    xAxis->setTickLabels(size == Size::WithAxis);
    xAxis->setTicks(size == Size::WithAxis);
    if (size == Size::Strip) {
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMargins({0, 0, 0, 1});
    }
    yAxis->setRange(0, 1);
}

void ScorePlot::setAssessment(const Assessment &assessment)
{
    constexpr double TallestBar = 0.9;
    m_estimate = assessment.scores[m_measure.id];
    m_peers = assessment.peers ? assessment.peers->scores[m_measure.id] : ScoreDistribution();
    m_peersText = assessment.peers ? peersText(*assessment.peers) : QString();

    m_crowd->data()->clear();
    const double largest = std::ranges::max(m_peers.shares);
    for (std::size_t bin = 0; largest > 0 && bin < ScoreDistribution::Bins; ++bin)
        m_crowd->addData(ScoreDistribution::centreOf(bin), TallestBar * m_peers.shares[bin] / largest);

    m_range->setVisible(m_estimate.has_value());
    m_score->setVisible(m_estimate.has_value());
    if (m_estimate) {
        m_range->topLeft->setCoords(m_estimate->low, 1);
        m_range->bottomRight->setCoords(m_estimate->high, 0);
        m_score->start->setCoords(m_estimate->score, 0);
        m_score->end->setCoords(m_estimate->score, 1);
    }
    refresh();
}

QString ScorePlot::describe(double x) const
{
    QStringList lines;
    if (m_estimate)
        lines += tr("This draft: %1. Four in five ratings would fall within %2.")
                     .arg(scoreText(m_estimate->score), rangeText(*m_estimate));
    if (!m_peersText.isEmpty()) {
        const std::size_t bin = ScoreDistribution::binOf(x);
        const double low = ScoreDistribution::centreOf(bin) - ScoreDistribution::BinWidth / 2;
        lines += tr("%1 of %2 score %3.")
                     .arg(percentText(m_peers.shares[bin]), m_peersText,
                          rangeText({0, low, low + ScoreDistribution::BinWidth}));
    }
    return lines.join(u'\n');
}

void ScorePlot::paintWith(const Colours &scheme)
{
    const QColor mark = m_measure.role == MeasureRole::Merit ? scheme.accent : scheme.describing;
    m_crowd->setBrush(scheme.crowd);
    m_range->setBrush(withAlpha(mark, 0.17F));
    m_score->setPen(QPen(mark, 2.5, Qt::SolidLine, Qt::FlatCap));
}

} // namespace copydesk
