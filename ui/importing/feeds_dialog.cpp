#include "ui/importing/feeds_dialog.h"

#include "ui/importing/feeds_timer.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace copydesk {

FeedsDialog::FeedsDialog(Workspace &workspace, FeedsTimer &timer, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_timer(timer)
    , m_list(new QTreeWidget)
    , m_outcome(wrappingLabel(Look::Quiet))
    , m_address(new QLineEdit)
    , m_minutes(new QSpinBox)
    , m_fetchesPages(
          new QCheckBox(tr("Where an item has only a teaser, read its &page on the feed's own site")))
    , m_remove(new QPushButton(tr("&Stop watching")))
    , m_checkNow(new QPushButton(tr("Check &now")))
    , m_problem(new Notice)
{
    setWindowTitle(tr("Feeds"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 440);
    m_list->setObjectName("feedList");
    m_list->setAccessibleName(tr("Watched feeds"));
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({tr("Feed"), tr("Every"), tr("Last check"), tr("Outcome")});
    m_list->header()->resizeSection(0, 260);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_problem->setObjectName("feedProblem");
    m_remove->setObjectName("removeFeed");
    m_checkNow->setObjectName("checkFeeds");

    auto *progress = new JobBar;
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_checkNow, QDialogButtonBox::ActionRole);
    buttons->addButton(m_remove, QDialogButtonBox::ActionRole);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(wrappingLabel(
        Look::Quiet,
        tr("While Copydesk is open, it imports and scores what is new in these RSS and Atom feeds.")));
    layout->addLayout(makeForm());
    layout->addWidget(m_fetchesPages);
    layout->addWidget(m_problem);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_outcome);
    layout->addWidget(progress);
    layout->addWidget(buttons);

    const auto follow = [progress](Job *job) { progress->follow(job, tr("Checking feeds")); };
    connect(&timer, &FeedsTimer::checkStarted, this, follow);
    if (timer.runningCheck() != nullptr)
        follow(timer.runningCheck());
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_checkNow, &QPushButton::clicked, &timer, &FeedsTimer::checkAll);
    connect(m_remove, &QPushButton::clicked, this, &FeedsDialog::remove);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &FeedsDialog::showChosenFeed);
    connect(&workspace, &Workspace::libraryChanged, this, &FeedsDialog::reload);
    showFeeds({});
    reload();
}

QLayout *FeedsDialog::makeForm()
{
    constexpr int MinutesInWeek = 7 * 24 * 60;
    m_address->setObjectName("feedAddress");
    m_address->setAccessibleName(tr("The feed's address"));
    m_address->setPlaceholderText(u"https://news.example/feed"_s);
    m_minutes->setAccessibleName(tr("Minutes between checks"));
    m_minutes->setRange(1, MinutesInWeek);
    m_minutes->setValue(Feed().minutes);
    m_minutes->setPrefix(tr("every "));
    m_minutes->setSuffix(tr(" min"));
    auto *add = new QPushButton(tr("&Watch"));
    add->setObjectName("watchFeed");
    add->setDefault(true);
    add->setEnabled(false);
    connect(add, &QPushButton::clicked, this, &FeedsDialog::watch);
    connect(m_address, &QLineEdit::textChanged, add,
            [add](const QString &text) { add->setEnabled(!text.trimmed().isEmpty()); });

    auto *form = new QHBoxLayout;
    form->addWidget(m_address, 1);
    form->addWidget(m_minutes);
    form->addWidget(add);
    return form;
}

void FeedsDialog::reload()
{
    m_workspace.library().run(
        this, [](Library &library) { return watchedFeeds(library.database); },
        [this](const std::vector<Feed> &feeds) { showFeeds(feeds); },
        [this](const QString &reason) { m_problem->setMessage(reason); });
}

void FeedsDialog::showFeeds(const std::vector<Feed> &feeds)
{
    const QString chosen = chosenAddress();
    m_feeds = feeds;
    m_list->clear();
    for (const Feed &feed : feeds) {
        const QString checked = feed.checkedAt.isValid()
                                    ? locale().toString(feed.checkedAt, QLocale::ShortFormat)
                                    : tr("Not yet");
        // The address again would push the reason for a failure out of sight.
        const QString outcome = QString(feed.outcome).replace(u' ' + feed.url + u':', tr(" it:"));
        auto *row = new QTreeWidgetItem(m_list, {feed.url, tr("%1 min").arg(feed.minutes), checked, outcome});
        row->setToolTip(0, toolTipOf(feed.url));
        row->setSelected(feed.url == chosen);
    }
    m_checkNow->setEnabled(!feeds.empty());
    showChosenFeed();
}

QString FeedsDialog::chosenAddress() const
{
    const QTreeWidgetItem *row = m_list->selectedItems().value(0);
    return row != nullptr ? row->text(0) : QString();
}

void FeedsDialog::showChosenFeed()
{
    const QTreeWidgetItem *row = m_list->selectedItems().value(0);
    m_remove->setEnabled(row != nullptr);
    m_outcome->setText(row != nullptr ? row->text(3) : QString());
    m_outcome->setVisible(!m_outcome->text().isEmpty());
}

void FeedsDialog::watch()
{
    const Feed feed{m_address->text().trimmed(), m_minutes->value(), m_fetchesPages->isChecked()};
    if (isWebAddress(feed.url))
        m_address->clear();
    change([feed](Database &database) { watchFeed(database, feed); });
}

void FeedsDialog::remove()
{
    const auto chosen = std::ranges::find(m_feeds, chosenAddress(), &Feed::url);
    if (chosen == m_feeds.end())
        return;
    // The form takes it, so that Watch undoes this.
    m_address->setText(chosen->url);
    m_minutes->setValue(chosen->minutes);
    m_fetchesPages->setChecked(chosen->fetchesPages);
    change([url = chosen->url](Database &database) { stopWatchingFeed(database, url); });
}

void FeedsDialog::change(const std::function<void(Database &)> &work)
{
    m_problem->setMessage({});
    m_workspace.library().run(
        this, [work](Library &library) { work(library.database); }, [] {},
        [this](const QString &reason) { m_problem->setMessage(reason); });
    // The library's thread works in order, so these see the change.
    reload();
    m_timer.checkDue();
}

void addFeedsCommand(QMenu *menu, Workspace &workspace, QWidget *window)
{
    auto *timer = workspace.findChild<FeedsTimer *>();
    if (timer == nullptr)
        timer = new FeedsTimer(workspace, &workspace);
    QAction *action =
        menu->addAction(FeedsDialog::tr("Watched f&eeds…"), window, [&workspace, timer, window] {
            (new FeedsDialog(workspace, *timer, window))->open();
        });
    action->setObjectName("feeds");
}

} // namespace copydesk
