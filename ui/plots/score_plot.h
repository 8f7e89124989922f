#pragma once

#include "core/assessment/assessment.h"
#include "ui/plots/plot.h"

namespace copydesk {

/// A draft's score and its range, over the distribution of its peers' scores.
class ScorePlot : public Plot
{
    Q_OBJECT

public:
    enum class Size : std::uint8_t { Strip, WithAxis };

    ScorePlot(Measure measure, Size size, QWidget *parent = nullptr);

    void setAssessment(const Assessment &assessment);
    QString describe(double x) const override;

protected:
    void paintWith(const Colours &scheme) override;

private:
    const MeasureInfo &m_measure;
    QCPBars *m_crowd;
    QCPItemRect *m_range;
    QCPItemLine *m_score;
    std::optional<Estimate> m_estimate;
    ScoreDistribution m_peers;
    QString m_peersText;
};

} // namespace copydesk
