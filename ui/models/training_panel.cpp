#include "ui/models/training_panel.h"

#include "core/worker/job.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QTimer>
#include <QVBoxLayout>

namespace copydesk {

TrainingPanel::TrainingPanel(QWidget *parent)
    : QWidget(parent)
    , m_bar(new JobBar)
    , m_card(new QFrame)
    , m_plot(new ChartPlot)
{
    m_plot->setObjectName("trainingCurves");
    m_plot->setFixedHeight(13 * fontMetrics().height());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layOutAsCard(m_card)->addWidget(m_plot);
    layout->addWidget(m_card);
    hide();
}

void TrainingPanel::follow(Job *job, const QString &opening, const QString &stepLabel,
                           const QString &valueLabel)
{
    m_chart = {.title = tr("Training"), .xLabel = stepLabel, .yLabel = valueLabel};
    m_card->hide();
    m_bar->follow(job, opening);
    connect(job, &Job::curveExtended, this, &TrainingPanel::extend);
    connect(job, &Job::finished, this, [this] {
        setVisible(isBusy());
        Q_EMIT busyChanged(isBusy());
    });
    show();
    Q_EMIT busyChanged(true);
}

bool TrainingPanel::isBusy() const
{
    return m_bar->isBusy();
}

void TrainingPanel::extend(const QString &curve, double step, double value)
{
    m_chart.extend(curve, step, value);

    // Points can come faster than a plot is worth drawing.
    if (std::exchange(m_isRedrawDue, true))
        return;
    QTimer::singleShot(std::chrono::milliseconds(100), this, [this] {
        m_isRedrawDue = false;
        m_plot->setChart(m_chart);
        m_card->show();
    });
}

} // namespace copydesk
