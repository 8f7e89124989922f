#include "ui/check/quality_card.h"

#include "core/assessment/phrasing.h"
#include "ui/plots/score_plot.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace copydesk {

QualityCard::QualityCard(QWidget *parent)
    : QFrame(parent)
    , m_score(plainLabel(Look::Figure))
    , m_range(new ElidedLabel(Look::Plain))
    , m_change(new ElidedLabel(Look::Quiet))
    , m_place(wrappingLabel(Look::Small))
    , m_plot(new ScorePlot(Measure::Quality, ScorePlot::Size::WithAxis))
{
    m_score->setObjectName("qualityScore");
    m_change->setObjectName("qualityChange");
    m_plot->setMinimumHeight(72);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(infoOf(Measure::Quality).name);

    auto *figures = new QGridLayout;
    figures->setHorizontalSpacing(12);
    figures->setVerticalSpacing(0);
    figures->addWidget(m_score, 0, 0, 2, 1);
    figures->addWidget(m_range, 0, 1, Qt::AlignBottom);
    figures->addWidget(m_change, 1, 1, Qt::AlignTop);
    figures->setColumnStretch(1, 1);

    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(plainLabel(Look::Heading, infoOf(Measure::Quality).name));
    layout->addLayout(figures);
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_place);
}

void QualityCard::present(const Assessment &assessment, const Assessment &first)
{
    const auto &quality = assessment.quality();
    const QString change = changeText(assessment, first, Measure::Quality);
    m_score->setText(quality ? scoreText(quality->score) : u"–"_s);
    m_range->setText(quality ? tr("out of 5 · 80% range %1").arg(rangeText(*quality)) : tr("Needs a body"));
    if (!change.isEmpty())
        m_change->setText(tr("%1 since first pasted").arg(change));
    else
        m_change->setText(quality ? infoOf(Measure::Quality).anchorFor(quality->score) : QString());
    m_place->setText(quality && assessment.peers ? standingText(*assessment.peers, quality->score)
                                                 : QString());
    m_plot->setAssessment(assessment);
    setAccessibleDescription(
        QStringList{m_score->text(), m_range->text(), m_change->text(), m_place->text()}.join(u". "));
}

} // namespace copydesk
