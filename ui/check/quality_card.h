#pragma once

#include "core/assessment/assessment.h"

#include <QFrame>

class QLabel;

namespace copydesk {

class ScorePlot;

class QualityCard : public QFrame
{
    Q_OBJECT

public:
    explicit QualityCard(QWidget *parent = nullptr);

    /// `first` is of the draft as it was first pasted.
    void present(const Assessment &assessment, const Assessment &first);

private:
    QLabel *m_score;
    QLabel *m_range;
    QLabel *m_change;
    QLabel *m_place;
    ScorePlot *m_plot;
};

} // namespace copydesk
