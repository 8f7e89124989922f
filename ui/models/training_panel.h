#pragma once

#include "core/report/chart.h"

#include <QFrame>

namespace copydesk {

class ChartPlot;
class Job;
class JobBar;

/// A training job's progress, time left and way to cancel, above its curves as they grow. Hidden while
/// there is no job.
class TrainingPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TrainingPanel(QWidget *parent = nullptr);

    /// The labels are those of the curves' axes.
    void follow(Job *job, const QString &opening, const QString &stepLabel, const QString &valueLabel);
    bool isBusy() const;
    const Chart &chart() const { return m_chart; }

Q_SIGNALS:
    void busyChanged(bool isBusy);

private:
    void extend(const QString &curve, double step, double value);

    JobBar *m_bar;
    QFrame *m_card;
    ChartPlot *m_plot;
    Chart m_chart;
    bool m_isRedrawDue = false;
};

} // namespace copydesk
