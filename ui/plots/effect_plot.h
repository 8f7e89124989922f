#pragma once

#include "core/measures/measures.h"
#include "ui/plots/plot.h"

namespace copydesk {

/// One bar: what an aspect adds to quality, to the right, or takes from it, to the left.
class EffectPlot : public Plot
{
    Q_OBJECT

public:
    explicit EffectPlot(Measure aspect, QWidget *parent = nullptr);

    /// `widest` is the effect that fills one side.
    void setEffect(double effect, double widest);
    QString describe(double x) const override;

protected:
    void paintWith(const Colours &scheme) override;

private:
    const MeasureInfo &m_aspect;
    QCPItemRect *m_bar;
    QCPItemStraightLine *m_zero;
    double m_effect = 0;
};

} // namespace copydesk
