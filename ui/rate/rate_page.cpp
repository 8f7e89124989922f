#include "ui/rate/rate_page.h"

#include "ui/rate/gaps_tab.h"
#include "ui/rate/history_tab.h"
#include "ui/rate/queue_tab.h"
#include "ui/rate/team_tab.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace copydesk {
namespace {

constexpr int QueueTabIndex = 0;
constexpr int TeamTabIndex = 2;

} // namespace

RatePage::RatePage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_tabs(new QTabBar)
    , m_queue(new QueueTab(workspace))
    , m_team(new TeamTab(workspace))
{
    auto *history = new HistoryTab(workspace);
    auto *notice = new Notice;
    auto *stack = new QStackedWidget;
    notice->setObjectName("rateNotice");
    m_tabs->setObjectName("rateTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    const auto addTab = [&](const QString &name, RateTab *tab) {
        m_tabs->addTab(name);
        stack->addWidget(tab);
        connect(tab, &RateTab::reported, notice,
                [notice](const QString &message) { notice->setMessage(message, tr("OK")); });
    };
    addTab(tr("Rate"), m_queue);
    addTab(tr("My ratings"), history);
    addTab(tr("Team"), m_team);
    addTab(tr("Gaps"), new GapsTab(workspace));
    addTab(tr("Notes and skips"), new RemarksTab(workspace));

    auto *top = new QHBoxLayout;
    top->addWidget(m_tabs, 1);
    top->addWidget(m_queue->raterBar());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addLayout(top);
    layout->addWidget(notice);
    layout->addWidget(stack, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this, stack](int index) {
        stack->setCurrentIndex(index);
        m_queue->raterBar()->setVisible(index == QueueTabIndex);
    });
    connect(notice, &Notice::buttonClicked, notice, [notice] { notice->setMessage({}); });
    connect(history, &HistoryTab::correctionRequested, this, [this](qint64 text) {
        m_queue->session().open(text);
        m_tabs->setCurrentIndex(QueueTabIndex);
    });
    connect(&workspace, &Workspace::ratingRequested, this, &RatePage::rate);
    connect(&workspace, &Workspace::assignmentRequested, this, &RatePage::assign);
}

void RatePage::rate(const std::vector<qint64> &texts)
{
    m_queue->session().choose(texts);
    m_tabs->setCurrentIndex(QueueTabIndex);
}

void RatePage::assign(const std::vector<qint64> &texts)
{
    m_tabs->setCurrentIndex(TeamTabIndex);
    m_team->offerToAssign(texts);
}

} // namespace copydesk
