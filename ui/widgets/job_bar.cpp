#include "ui/widgets/job_bar.h"

#include "core/assessment/phrasing.h"
#include "core/worker/job.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace copydesk {

JobBar::JobBar(QWidget *parent)
    : QFrame(parent)
    , m_stage(new ElidedLabel(Look::Plain))
    , m_bar(new QProgressBar)
    , m_left(plainLabel(Look::Quiet))
    , m_cancel(new QPushButton(tr("Cancel")))
{
    setLook(this, Look::Card);
    m_bar->setTextVisible(false);
    m_cancel->setObjectName("cancelJob");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->addWidget(m_stage, 1);
    layout->addWidget(m_bar, 1);
    layout->addWidget(m_left);
    layout->addWidget(m_cancel);
    connect(m_cancel, &QPushButton::clicked, this, &JobBar::cancel);
    hide();
}

void JobBar::follow(Job *job, const QString &opening)
{
    if (isBusy())
        m_job->disconnect(this);
    m_job = job;
    showProgress(opening, 0, 0, -1);
    m_cancel->setEnabled(true);
    connect(job, &Job::advanced, this, &JobBar::showProgress);
    connect(job, &Job::finished, this, [this] {
        m_job.clear();
        hide();
    });
    show();
}

void JobBar::cancel()
{
    m_cancel->setEnabled(false);
    if (isBusy())
        m_job->cancel();
}

void JobBar::showProgress(const QString &stage, qint64 done, qint64 total, double secondsLeft)
{
    constexpr int Steps = 1000;
    m_stage->setText(
        total > 0 ? tr("%1: %2 of %3").arg(stage, locale().toString(done), locale().toString(total)) : stage);
    m_bar->setAccessibleName(stage);
    m_bar->setRange(0, total > 0 ? Steps : 0);
    m_bar->setValue(total > 0 ? static_cast<int>(Steps * done / total) : 0);
    m_left->setText(secondsLeft < 0 ? QString()
                                    : tr("about %1 left").arg(durationText(std::max(1.0, secondsLeft))));
}

} // namespace copydesk
