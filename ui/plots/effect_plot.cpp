#include "ui/plots/effect_plot.h"

#include "core/assessment/phrasing.h"

using namespace Qt::StringLiterals;

namespace copydesk {

EffectPlot::EffectPlot(Measure aspect, QWidget *parent)
    : Plot(parent)
    , m_aspect(infoOf(aspect))
    , m_bar(new QCPItemRect(this))
    , m_zero(new QCPItemStraightLine(this))
{
    setObjectName(m_aspect.key + u"EffectPlot"_s);
    setAccessibleName(tr("Effect of %1 on quality").arg(m_aspect.key));
    xAxis->setVisible(false);
    yAxis->setRange(0, 1);
    m_bar->setPen(Qt::NoPen);
    m_zero->point1->setCoords(0, 0);
    m_zero->point2->setCoords(0, 1);
    m_zero->setAntialiased(false);
}

void EffectPlot::setEffect(double effect, double widest)
{
    m_effect = effect;
    xAxis->setRange(-widest, widest);
    m_bar->topLeft->setCoords(0, 0.75);
    m_bar->bottomRight->setCoords(effect, 0.25);
    refresh();
}

QString EffectPlot::describe(double /*x*/) const
{
    if (m_effect == 0)
        return tr("%1 does not move this draft's quality.").arg(m_aspect.name);
    return tr("%1 moves quality by %2, compared with the average story.")
        .arg(m_aspect.name, signedText(m_effect, 2));
}

void EffectPlot::paintWith(const Colours &scheme)
{
    const QColor direction = m_effect >= 0 ? scheme.accent : scheme.caution;
    m_bar->setBrush(m_aspect.role == MeasureRole::Merit ? direction : scheme.describing);
    m_zero->setPen(scheme.crowd);
}

} // namespace copydesk
