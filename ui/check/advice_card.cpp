#include "ui/check/advice_card.h"

#include "ui/widgets/parts.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace copydesk {

AdviceCard::AdviceCard(QWidget *parent)
    : QFrame(parent)
    , m_nothing(wrappingLabel(Look::Quiet))
{
    QVBoxLayout *layout = layOutAsCard(this);
    layout->setSpacing(6);
    layout->addWidget(wrappingLabel(Look::Heading, adviceQuestion()));
    for (std::size_t rank = 0; rank < AdviceShown; ++rank) {
        m_buttons[rank] = new ChoiceButton;
        m_buttons[rank]->setObjectName(u"advice%1"_s.arg(rank + 1));
        layout->addWidget(m_buttons[rank]);
        connect(m_buttons[rank], &QPushButton::clicked, this,
                [this, rank] { Q_EMIT ruleChosen(m_rules[rank]); });
    }
    layout->addWidget(m_nothing);
}

void AdviceCard::present(const Assessment &assessment)
{
    for (std::size_t rank = 0; rank < AdviceShown; ++rank) {
        m_buttons[rank]->setVisible(rank < assessment.advice.size());
        if (rank < assessment.advice.size()) {
            const Advice &advice = assessment.advice[rank];
            m_rules[rank] = advice.rule;
            m_buttons[rank]->setTexts(advice.action, adviceDetail(advice, assessment.findings));
        }
    }
    m_nothing->setText(assessment.quality() ? noAdviceText() : tr("Advice comes with the body."));
    m_nothing->setVisible(assessment.advice.empty());
}

} // namespace copydesk
