#include "ui/library/side_panel.h"

#include "ui/library/dwell_overview.h"
#include "ui/library/library_browser.h"
#include "ui/library/story_panel.h"
#include "ui/library/view_plots.h"

#include <QScrollArea>
#include <QTabBar>

namespace copydesk {
namespace {

QScrollArea *scrolling(QWidget *cards)
{
    auto *area = new QScrollArea;
    area->setWidget(cards);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    return area;
}

} // namespace

SidePanel::SidePanel(Workspace &workspace, QWidget *parent)
    : QTabWidget(parent)
    , m_plots(new ViewPlots)
    , m_dwell(new DwellOverview(workspace))
    , m_story(new StoryPanel(workspace))
{
    setObjectName("sidePanel");
    tabBar()->setAccessibleName(tr("Beside the table"));
    setMinimumWidth(310);
    addTab(scrolling(m_plots), tr("Quality"));
    addTab(scrolling(m_dwell), tr("Dwell"));
    addTab(scrolling(m_story), tr("Story"));
    setTabVisible(StoryTab, false);

    connect(this, &QTabWidget::currentChanged, this,
            [this](int tab) { m_plotsTab = tab == StoryTab ? m_plotsTab : tab; });
    connect(m_plots, &ViewPlots::edited, this, &SidePanel::edited);
    connect(m_plots, &ViewPlots::fieldChosen, this, &SidePanel::fieldChosen);
    connect(m_dwell, &DwellOverview::failed, this, &SidePanel::failed);
    connect(m_dwell, &DwellOverview::disagreeingRequested, this, [this] {
        View view = m_view;
        view.shortlist = Shortlist::Disagreeing;
        Q_EMIT edited(view);
    });
}

void SidePanel::present(const LibraryPicture &picture)
{
    const Shortlist before = std::exchange(m_view, picture.selection->view).shortlist;
    m_plots->present(picture);
    m_dwell->present(picture.dwell, picture.selection->catalogue->hasObservedDwell);
    if (m_view.shortlist != before)
        setCurrentIndex(shortlists().at(static_cast<std::size_t>(m_view.shortlist)).needsObservedDwell
                            ? DwellTab
                            : QualityTab);
}

void SidePanel::showStory(const Entry &entry, const QString &reason)
{
    m_story->present(entry, reason);
    if (!isTabVisible(StoryTab)) {
        setTabVisible(StoryTab, true);
        setCurrentIndex(StoryTab);
    }
}

void SidePanel::closeStory()
{
    setCurrentIndex(m_plotsTab);
    setTabVisible(StoryTab, false);
}

} // namespace copydesk
