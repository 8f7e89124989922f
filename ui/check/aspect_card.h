#pragma once

#include "core/assessment/assessment.h"

#include <QFrame>

class QLabel;

namespace copydesk {

class EffectPlot;
class ScorePlot;

/// One aspect: its score, range, meaning, place among peers and effect on quality.
class AspectRow : public QFrame
{
    Q_OBJECT

public:
    explicit AspectRow(const MeasureInfo &aspect, QWidget *parent = nullptr);

    void present(const Assessment &assessment, const Assessment &first, double widestEffect);

private:
    const MeasureInfo &m_aspect;
    QLabel *m_score;
    QLabel *m_change;
    QLabel *m_meaning;
    QLabel *m_effect;
    ScorePlot *m_plot;
    EffectPlot *m_effectPlot;
};

/// The 14 aspects in the paper's five groups.
class AspectCard : public QFrame
{
    Q_OBJECT

public:
    explicit AspectCard(QWidget *parent = nullptr);

    void present(const Assessment &assessment, const Assessment &first);

private:
    std::vector<AspectRow *> m_rows;
};

} // namespace copydesk
