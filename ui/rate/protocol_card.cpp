#include "ui/rate/protocol_card.h"

#include "core/text/article.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace copydesk {

ProtocolCard::ProtocolCard(QWidget *parent)
    : QFrame(parent)
    , m_practice(new QCheckBox(tr("Start with three practice articles")))
    , m_daily(numberBox("dailyNumber", 0, RatingProtocol::MostPerDay))
    , m_raters(numberBox("ratersPerArticle", 1, RatingProtocol::MostRatersPerArticle))
    , m_fewestWords(numberBox("fewestWords", 0, MaxArticleWords))
    , m_mostWords(numberBox("mostWords", 0, MaxArticleWords))
    , m_order(new QComboBox)
{
    m_practice->setObjectName("startsWithPractice");
    m_daily->setSuffix(tr(" a day"));
    m_daily->setSpecialValueText(tr("never"));
    m_order->setObjectName("queueOrder");
    m_order->addItems({tr("Evenly by section and length"), tr("What the model is least sure of")});
    connect(m_practice, &QCheckBox::toggled, this, &ProtocolCard::announce);
    connect(m_order, &QComboBox::currentIndexChanged, this, &ProtocolCard::announce);

    auto *form = new QFormLayout;
    form->setContentsMargins(0, 6, 0, 0);
    form->setVerticalSpacing(6);
    form->addRow(m_practice);
    form->addRow(tr("Suggest stopping at"), m_daily);
    form->addRow(tr("Raters per article"), m_raters);
    form->addRow(tr("Fewest words"), m_fewestWords);
    form->addRow(tr("Most words"), m_mostWords);
    form->addRow(tr("Sample"), m_order);
    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(plainLabel(Look::Heading, tr("Protocol")));
    layout->addWidget(wrappingLabel(
        Look::Small, tr("It starts as the editorial-quality paper's, and travels with each assignment.")));
    layout->addLayout(form);
    layout->addStretch();
}

void ProtocolCard::setProtocol(const RatingProtocol &protocol)
{
    if (std::exchange(m_isFilled, true) && isAncestorOf(QApplication::focusWidget()))
        return;
    const QSignalBlocker quiet(this);
    m_practice->setChecked(protocol.startsWithPractice);
    m_daily->setValue(protocol.dailyNumber);
    m_raters->setValue(protocol.ratersPerArticle);
    m_mostWords->setValue(protocol.mostWords);
    m_fewestWords->setValue(protocol.fewestWords);
    m_order->setCurrentIndex(protocol.putsLeastSureFirst ? 1 : 0);
}

QSpinBox *ProtocolCard::numberBox(const char *name, int least, int most) const
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, &ProtocolCard::announce);
    return box;
}

void ProtocolCard::announce()
{
    m_mostWords->setMinimum(m_fewestWords->value());
    if (m_isFilled)
        Q_EMIT edited({m_practice->isChecked(), m_daily->value(), m_raters->value(), m_fewestWords->value(),
                       m_mostWords->value(), m_order->currentIndex() == 1});
}

} // namespace copydesk
