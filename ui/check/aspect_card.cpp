#include "ui/check/aspect_card.h"

#include "core/assessment/phrasing.h"
#include "ui/plots/effect_plot.h"
#include "ui/plots/score_plot.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace copydesk {

AspectRow::AspectRow(const MeasureInfo &aspect, QWidget *parent)
    : QFrame(parent)
    , m_aspect(aspect)
    , m_score(plainLabel(Look::Strong))
    , m_change(plainLabel(Look::Small))
    , m_meaning(new ElidedLabel(Look::Small))
    , m_effect(plainLabel(Look::Small))
    , m_plot(new ScorePlot(aspect.id, ScorePlot::Size::Strip))
    , m_effectPlot(new EffectPlot(aspect.id))
{
    setObjectName(aspect.key);
    setLook(this, Look::Row);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(aspect.name);
    m_score->setObjectName(aspect.key + u"Score"_s);

    // Fixed widths line the rows up, and keep a new score from moving anything.
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const int line = fontMetrics().height() + 2;
    QLabel *name = plainLabel(Look::Plain, aspect.name);
    name->setFixedSize(14 * digit, line);
    m_score->setFixedSize(3 * digit, line);
    m_change->setFixedSize(4 * digit, line);
    m_effect->setFixedSize(5 * digit, line);
    m_effect->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_plot->setFixedHeight(line);
    m_plot->setMinimumWidth(10 * digit);
    m_effectPlot->setFixedSize(7 * digit, line);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setHorizontalSpacing(4);
    layout->setVerticalSpacing(0);
    for (QWidget *cell :
         std::initializer_list<QWidget *>{name, m_score, m_change, m_plot, m_effect, m_effectPlot})
        layout->addWidget(cell, 0, layout->count());
    layout->setColumnStretch(layout->indexOf(m_plot), 1);
    layout->addWidget(m_meaning, 1, 0, 1, -1);
}

void AspectRow::present(const Assessment &assessment, const Assessment &first, double widestEffect)
{
    const auto &estimate = assessment.scores[m_aspect.id];
    const double effect = assessment.effects[m_aspect.id];
    m_score->setText(estimate ? scoreText(estimate->score) : u"–"_s);
    m_change->setText(changeText(assessment, first, m_aspect.id));
    m_meaning->setText(meaningText(assessment, m_aspect));
    m_effect->setText(effect != 0 ? signedText(effect, 2) : QString());
    m_plot->setAssessment(assessment);
    m_effectPlot->setEffect(effect, widestEffect);

    QStringList tip{m_aspect.question, m_meaning->text()};
    if (!m_change->text().isEmpty())
        tip += tr("%1 since first pasted").arg(m_change->text());
    if (m_aspect.role != MeasureRole::Merit)
        tip += tr("This describes the piece: higher is not better.");
    setToolTip(toolTipOf(tip.join(u'\n')));
    setAccessibleDescription(
        QStringList{m_score->text(), m_meaning->text(), m_effectPlot->describe(0)}.join(u". "));
}

AspectCard::AspectCard(QWidget *parent)
    : QFrame(parent)
{
    QVBoxLayout *layout = layOutAsCard(this);
    layout->setContentsMargins(9, 10, 9, 6);
    layout->setSpacing(0);
    auto *top = new QHBoxLayout;
    top->setContentsMargins(5, 0, 5, 0);
    top->addWidget(plainLabel(Look::Heading, tr("Aspects")), 1);
    top->addWidget(plainLabel(Look::Small, tr("among similar stories, 1 to 5  ·  effect on quality")));
    layout->addLayout(top);

    for (std::optional<AspectGroup> group; const MeasureInfo &aspect : aspects()) {
        if (std::exchange(group, aspect.group) != aspect.group) {
            QLabel *heading = plainLabel(Look::Group, nameOf(aspect.group).toUpper());
            heading->setContentsMargins(5, 4, 0, 0);
            layout->addStretch(2);
            layout->addWidget(heading);
        }
        layout->addStretch(1);
        layout->addWidget(m_rows.emplace_back(new AspectRow(aspect)));
    }
}

void AspectCard::present(const Assessment &assessment, const Assessment &first)
{
    // The scale holds still for ordinary effects, so that bars can be compared from one edit to the next.
    double widest = 0.4;
    for (const double effect : assessment.effects)
        widest = std::max(widest, std::abs(effect));
    for (AspectRow *row : m_rows)
        row->present(assessment, first, widest);
}

} // namespace copydesk
