#pragma once

#include "core/dwell/observed_sections.h"
#include "ui/plots/plot.h"

namespace copydesk {

/// One story's reading times over those of its section. What readers did is solid, and an estimate is
/// hollow and dashed. Where the section has only averages, it shows how its stories' q is spread.
class DwellPlot : public Plot
{
    Q_OBJECT

public:
    explicit DwellPlot(QWidget *parent = nullptr);

    void setEstimate(const DwellHistogram &estimate, const std::optional<SectionDwell> &section = {});
    /// An average has a q and no histogram.
    void setObserved(double q, const std::optional<DwellHistogram> &histogram, const SectionDwell &section);

    QString describe(double x) const override;

protected:
    void paintWith(const Colours &scheme) override;

private:
    void placeMarks(double q);
    bool showsStories() const { return m_section && (!m_story || !m_section->visits); }

    QCPBars *m_crowd;
    QCPBars *m_bars;
    QCPItemLine *m_mean;
    std::optional<DwellHistogram> m_story;
    std::optional<SectionDwell> m_section;
    bool m_isEstimate = true;
};

} // namespace copydesk
