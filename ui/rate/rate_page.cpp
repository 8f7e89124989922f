#include "ui/rate/rate_page.h"

#include "core/ratings/team_file.h"
#include "ui/rate/gaps_tab.h"
#include "ui/rate/history_tab.h"
#include "ui/rate/queue_tab.h"
#include "ui/rate/remarks_tab.h"
#include "ui/rate/team_tab.h"
#include "ui/remembered_layout.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int QueueTabIndex = 0;
constexpr int TeamTabIndex = 2;

} // namespace

RatePage::RatePage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_tabs(new QTabBar)
    , m_notice(new Notice)
    , m_stack(new QStackedWidget)
    , m_queue(new QueueTab(workspace))
    , m_team(new TeamTab(workspace))
{
    auto *history = new HistoryTab(workspace);
    m_notice->setObjectName("rateNotice");
    m_tabs->setObjectName("rateTabs");
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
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
    layout->addWidget(m_notice);
    layout->addWidget(m_stack, 1);

    const auto stepBy = [this](int steps) {
        return [this, steps] {
            m_tabs->setCurrentIndex((m_tabs->currentIndex() + steps + m_tabs->count()) % m_tabs->count());
        };
    };
    addCommand(addAction(tr("Next tab"), Qt::CTRL | Qt::Key_PageDown, this, stepBy(1)));
    addCommand(addAction(tr("Previous tab"), Qt::CTRL | Qt::Key_PageUp, this, stepBy(-1)));

    connect(m_tabs, &QTabBar::currentChanged, this, &RatePage::showTab);
    const auto dismiss = [this] { m_notice->setMessage({}); };
    connect(m_notice, &Notice::buttonClicked, this, dismiss);
    connect(m_tabs, &QTabBar::currentChanged, this, dismiss);
    connect(&m_queue->session(), &RatingSession::handedIn, this, dismiss);
    connect(history, &HistoryTab::correctionRequested, this, [this](qint64 text) {
        m_queue->session().open(text);
        m_tabs->setCurrentIndex(QueueTabIndex);
    });
    connect(&workspace, &Workspace::ratingRequested, this, &RatePage::rate);
    connect(&workspace, &Workspace::assignmentRequested, this, &RatePage::assign);
    rememberLayout(m_tabs, u"rateTab"_s);
}

void RatePage::openFiles(const QStringList &paths)
{
    const bool isAssignment = paths.constFirst().endsWith(TeamFile::AssignmentSuffix, Qt::CaseInsensitive);
    m_tabs->setCurrentIndex(isAssignment ? QueueTabIndex : TeamTabIndex);
    qobject_cast<RateTab *>(m_stack->currentWidget())->openFiles(paths);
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

void RatePage::addTab(const QString &name, RateTab *tab)
{
    m_tabs->addTab(name);
    m_stack->addWidget(tab);
    connect(tab, &RateTab::reported, this, [this](const QString &message) { notify(message, false); });
    connect(tab, &RateTab::failed, this, [this](const QString &reason) { notify(reason, true); });
}

void RatePage::showTab(int index)
{
    // Someone who goes through the tabs with the arrow keys stays among them.
    QWidget *focus = m_tabs->hasFocus() ? m_tabs : m_stack->widget(index);
    m_stack->setCurrentIndex(index);
    m_queue->raterBar()->setVisible(index == QueueTabIndex);
    focus->setFocus();
}

void RatePage::notify(const QString &message, bool isFailure)
{
    m_notice->setProperty("failure", isFailure);
    style()->polish(m_notice);
    m_notice->setMessage(message, tr("OK"));
}

} // namespace copydesk
