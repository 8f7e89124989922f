#include "ui/check/dwell_card.h"

#include "core/assessment/phrasing.h"
#include "ui/plots/dwell_plot.h"
#include "ui/widgets/parts.h"

namespace copydesk {

DwellCard::DwellCard(QWidget *parent)
    : QFrame(parent)
    , m_q(plainLabel(Look::Quiet))
    , m_verdict(new ElidedLabel(Look::Plain))
    , m_plot(new DwellPlot)
{
    m_q->setObjectName("dwellQ");
    m_q->setToolTip(
        toolTipOf(tr("q is the mean bin of reading time, from 0 to 12. One point more is twice as long.")));
    m_plot->setMinimumHeight(72);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Dwell time"));

    auto *top = new QHBoxLayout;
    top->addWidget(plainLabel(Look::Heading, accessibleName()), 1);
    top->addWidget(m_q);

    QVBoxLayout *layout = layOutAsCard(this);
    layout->addLayout(top);
    layout->addWidget(m_verdict);
    layout->addWidget(m_plot, 1);
    layout->addWidget(wrappingLabel(Look::Small, dwellCaveat()));
}

void DwellCard::present(const Assessment &assessment)
{
    if (!assessment.dwell)
        return;
    m_q->setText(tr("q %1 of 12").arg(scoreText(assessment.dwell->q())));
    m_verdict->setText(dwellVerdict(*assessment.dwell, assessment.peers));
    m_plot->setEstimate(*assessment.dwell);
    setAccessibleDescription(QStringList{m_verdict->text(), m_q->text(), dwellCaveat()}.join(u". "));
}

} // namespace copydesk
