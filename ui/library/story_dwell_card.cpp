#include "ui/library/story_dwell_card.h"

#include "core/dwell/observed_story.h"
#include "ui/plots/dwell_plot.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace copydesk {

StoryDwellCard::StoryDwellCard(QWidget *parent)
    : QFrame(parent)
    , m_headline(wrappingLabel(Look::Plain))
    , m_plot(new DwellPlot)
    , m_comment(wrappingLabel(Look::Small))
{
    m_headline->setObjectName("observedDwell");
    m_headline->setToolTip(toolTipOf(tr("q is the mean bin of reading time, from 0 to 12, here with its 95% "
                                        "interval. One point more is twice as long.")));
    m_plot->setObjectName("observedPlot");
    m_plot->setFixedHeight(84);
    setAccessibleName(tr("What readers did"));

    QVBoxLayout *layout = layOutAsCard(this);
    layout->addWidget(plainLabel(Look::Heading, accessibleName()));
    layout->addWidget(m_headline);
    layout->addWidget(m_plot);
    layout->addWidget(m_comment);
    hide();
}

void StoryDwellCard::present(const ObservedStory &story)
{
    setVisible(story.tally.visits > 0);
    if (story.tally.visits <= 0)
        return;
    m_headline->setText(story.headline());
    m_comment->setText(story.comment());
    m_plot->setObserved(story.q,
                        story.tally.hasBins() ? std::optional(story.tally.histogram()) : std::nullopt,
                        story.section);
    setAccessibleDescription(m_headline->text() + u". "_s + m_comment->text());
}

} // namespace copydesk
