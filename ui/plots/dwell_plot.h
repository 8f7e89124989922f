#pragma once

#include "core/dwell/dwell_histogram.h"
#include "ui/plots/plot.h"

namespace copydesk {

/// An estimated distribution of reading times. Its bars are hollow and dashed: nothing here was observed.
class DwellPlot : public Plot
{
    Q_OBJECT

public:
    explicit DwellPlot(QWidget *parent = nullptr);

    void setEstimate(const DwellHistogram &estimate);
    QString describe(double x) const override;

protected:
    void paintWith(const Colours &scheme) override;

private:
    QCPBars *m_bars;
    QCPItemLine *m_mean;
    DwellHistogram m_estimate;
};

} // namespace copydesk
