#include "ui/rate/rater_bar.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace copydesk {

RaterBar::RaterBar(const Commands &commands, QWidget *parent)
    : QWidget(parent)
    , m_tally(plainLabel(Look::Quiet))
    , m_share(plainLabel(Look::Plain))
    , m_bar(new QProgressBar)
    , m_changeRater(buttonFor(commands.changeRater, Look::Link))
    , m_dropChosen(buttonFor(commands.dropChosen, Look::Link))
    , m_openAssignment(buttonFor(commands.openAssignment))
{
    m_tally->setObjectName("ratingTally");
    m_share->setObjectName("assignmentShare");
    m_bar->setAccessibleName(tr("Your assignment"));
    m_bar->setTextVisible(false);
    m_bar->setMaximumWidth(120);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_tally, m_changeRater, m_dropChosen, m_bar, m_share,
                                          m_openAssignment, buttonFor(commands.send)})
        layout->addWidget(part);
}

void RaterBar::present(const RaterProgress &progress)
{
    constexpr int WidestName = 140;
    const int daily = progress.protocol.dailyNumber;
    const QString today = daily > 0 && progress.today <= daily
                              ? tr("%1 of %2 today").arg(progress.today).arg(daily)
                              : tr("%1 today").arg(progress.today);
    const bool hasRater = !progress.rater.isEmpty();
    m_tally->setText(tr("Rating as %1 · %2")
                         .arg(fontMetrics().elidedText(progress.rater, Qt::ElideRight, WidestName), today));
    m_tally->setVisible(hasRater);
    m_changeRater->setVisible(hasRater);
    m_dropChosen->setVisible(hasRater && progress.chosen > 0);

    const bool hasAssignment = progress.assigned > 0;
    m_bar->setMaximum(static_cast<int>(progress.assignmentSize));
    m_bar->setValue(static_cast<int>(progress.assignmentSize - progress.assigned));
    m_bar->setVisible(hasAssignment);
    m_share->setText(tr("%1 of %2 done").arg(m_bar->value()).arg(m_bar->maximum()));
    m_share->setVisible(hasAssignment);
    m_openAssignment->setVisible(!hasAssignment);
}

} // namespace copydesk
