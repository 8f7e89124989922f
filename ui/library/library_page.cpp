#include "ui/library/library_page.h"

#include "core/assessment/phrasing.h"
#include "core/library/fields.h"
#include "core/library/texts.h"
#include "core/ratings/team_file.h"
#include "ui/library/dwell_overview.h"
#include "ui/library/entry_table.h"
#include "ui/library/import_commands.h"
#include "ui/library/story_dwell_card.h"
#include "ui/library/view_bar.h"
#include "ui/library/view_plots.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

QString extentOf(const LibraryPicture &picture)
{
    const Selection &selection = *picture.selection;
    const qint64 all = std::ssize(selection.catalogue->entries);
    QStringList parts{countText(all, u"article"_s, u"articles"_s)};
    if (std::ssize(selection.rows) != all)
        parts.first() =
            LibraryPage::tr("%1 of %2")
                .arg(QLocale(QLocale::English).toString(std::ssize(selection.rows)), parts.first());
    for (const auto &[key, range] : selection.view.ranges.asKeyValueRange()) {
        const Field &field = fieldWithKey(key);
        parts +=
            LibraryPage::tr("%1 %2 to %3")
                .arg(field.name, Cell(range.from, field.decimals).text, Cell(range.to, field.decimals).text);
    }
    if (selection.catalogue->unscored > 0)
        parts += countText(selection.catalogue->unscored, u"is not scored yet"_s, u"are not scored yet"_s);
    if (picture.isSearchBehind && !selection.view.search.isEmpty())
        parts += LibraryPage::tr("the newest cannot be searched yet");
    return parts.join(u" · ");
}

} // namespace

LibraryPage::LibraryPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_browser(workspace, this)
    , m_states(new QStackedWidget)
    , m_bar(new ViewBar)
    , m_table(new EntryTable)
    , m_plots(new ViewPlots)
    , m_storyDwell(new StoryDwellCard(workspace, this))
    , m_dwell(new DwellOverview(workspace, this))
    , m_notice(new Notice)
    , m_count(new ElidedLabel(Look::Quiet))
{
    m_notice->setObjectName("libraryNotice");
    m_count->setObjectName("articleCount");
    setAcceptDrops(true);
    m_states->addWidget(makeBrowser());
    m_states->addWidget(makeWelcome());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 6);
    layout->addWidget(m_notice);
    layout->addWidget(m_states, 1);
    connectParts();
}

void LibraryPage::refresh()
{
    m_browser.reloadSoon();
}

void LibraryPage::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void LibraryPage::dropEvent(QDropEvent *event)
{
    const QStringList files = localFilesIn(*event->mimeData());
    Q_EMIT workspace().importRequested(
        std::ranges::any_of(files, hasTeamFileSuffix) ? ImportKind::Ratings : ImportKind::Articles, files);
}

QWidget *LibraryPage::makeWelcome()
{
    auto *welcome = new QFrame;
    QVBoxLayout *layout = layOutAsCard(welcome);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QLabel *label :
         {plainLabel(Look::Title, tr("Find the stories that most need attention")),
          plainLabel(
              Look::Quiet,
              tr("Drop your CMS's export here, as it is: CSV, Excel, JSON, Parquet, WordPress, a feed,\n"
                 "or a folder of documents. Copydesk scores it in the background, on this computer."))}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addWidget(importButton(workspace(), this), 0, Qt::AlignCenter);
    layout->addStretch(3);
    return welcome;
}

QWidget *LibraryPage::makeBrowser()
{
    auto *exporting = new QAction(tr("Export…"), this);
    exporting->setObjectName("exportView");
    exporting->setShortcut(tr("Ctrl+E"));
    connect(exporting, &QAction::triggered, this, &LibraryPage::exportView);
    m_bar->addCommand(importButton(workspace(), this));
    m_bar->addCommand(buttonFor(exporting));

    auto *splitter = new QSplitter;
    splitter->setHandleWidth(8);
    splitter->addWidget(m_table);
    splitter->addWidget(m_plots);
    splitter->setCollapsible(0, false);
    splitter->setSizes({9400, 3400});
    auto *browser = new QWidget;
    auto *layout = new QVBoxLayout(browser);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(splitter, 1);
    layout->addLayout(makeFooter());
    return browser;
}

QLayout *LibraryPage::makeFooter()
{
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_count, 1);
    const auto command = [&](const char *name, const QString &text, const QKeySequence &keys, auto slot) {
        QAction *action = m_table->addAction(text, keys, this, slot);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        footer->addWidget(buttonFor(action));
        return action;
    };
    const QAction *open = command("openInCheck", tr("Open in Check"), {}, [this] {
        if (const auto texts = chosenTexts(); !texts.empty())
            Q_EMIT workspace().checkRequested(texts.front());
    });
    connect(m_table, &EntryTable::activated, open, &QAction::trigger);
    command("versions", tr("Versions"), {}, &LibraryPage::offerVersions);
    m_review = command("markReviewed", tr("Mark as reviewed"), Qt::Key_R, &LibraryPage::toggleReviewed);
    command("rateChosen", tr("Rate"), {}, [this] { Q_EMIT workspace().ratingRequested(chosenTexts()); });
    command("assignChosen", tr("Assign…"), {},
            [this] { Q_EMIT workspace().assignmentRequested(chosenTexts()); });
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    return footer;
}

void LibraryPage::connectParts()
{
    connect(&m_browser, &LibraryBrowser::pictured, this, &LibraryPage::present);
    connect(&m_browser, &LibraryBrowser::failed, this, &LibraryPage::showMessage);
    connect(m_notice, &Notice::buttonClicked, this, [this] { m_notice->setMessage({}); });
    connect(m_bar, &ViewBar::edited, &m_browser, &LibraryBrowser::setView);
    connect(m_bar, &ViewBar::saveRequested, this,
            [this](const QString &name, const std::optional<View> &view) {
                change([name, view](Library &library) { saveView(library.database, name, view); });
            });
    connect(m_plots, &ViewPlots::edited, &m_browser, &LibraryBrowser::setView);
    connect(m_plots, &ViewPlots::fieldChosen, &m_browser, &LibraryBrowser::setPlottedField);
    connect(m_dwell, &DwellOverview::failed, this, &LibraryPage::showMessage);
    connect(m_dwell, &DwellOverview::disagreeingRequested, this, [this] {
        View view = m_browser.view();
        view.shortlist = Shortlist::Disagreeing;
        m_browser.setView(view);
    });
    connect(m_table, &EntryTable::choiceChanged, this, &LibraryPage::onChoiceChanged);
    connect(m_table, &EntryTable::sortRequested, this, [this](const QString &key, bool isDescending) {
        View view = m_browser.view();
        view.sort = key;
        view.isDescending = isDescending;
        m_browser.setView(view);
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_bar, &ViewBar::focusSearch);
}

void LibraryPage::present(const LibraryPicture &picture)
{
    m_selection = picture.selection;
    m_states->setCurrentIndex(m_selection->catalogue->entries.empty() ? 1 : 0);
    m_bar->present(picture);
    m_table->present(m_selection);
    m_plots->present(picture);
    m_dwell->present(picture.dwell);
    // The lists that are about dwell come last, and have its plots first.
    m_plots->addCard(m_dwell,
                     m_selection->view.shortlist >= Shortlist::LowestDwell ? Qt::TopEdge : Qt::BottomEdge);
    m_plots->addCard(m_storyDwell, Qt::TopEdge);
    onChoiceChanged();
    m_count->setText(extentOf(picture));
}

void LibraryPage::onChoiceChanged()
{
    const Selection::Entries chosen = m_table->chosen();
    for (QAction *action : m_table->actions())
        action->setEnabled(!chosen.empty());
    m_storyDwell->setArticle(chosen.size() == 1 ? chosen.front()->key : 0);
    m_review->setText(!chosen.empty() && chosen.front()->isReviewed ? tr("Mark as unreviewed")
                                                                    : tr("Mark as reviewed"));
}

std::vector<qint64> LibraryPage::chosenTexts() const
{
    std::vector<qint64> texts;
    std::ranges::transform(m_table->chosen(), std::back_inserter(texts), &Entry::text);
    return texts;
}

void LibraryPage::toggleReviewed()
{
    const Selection::Entries chosen = m_table->chosen();
    std::vector<qint64> articles;
    std::ranges::transform(chosen, std::back_inserter(articles), &Entry::key);
    if (!chosen.empty())
        change([articles, isReviewed = !chosen.front()->isReviewed](Library &library) {
            setReviewed(library.database, articles, isReviewed);
        });
}

void LibraryPage::offerVersions()
{
    const auto offer = [this](const std::vector<TextVersion> &versions) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const TextVersion &version : versions) {
            menu->addAction(tr("Imported %1\t%2")
                                .arg(locale().toString(version.importedAt, QLocale::ShortFormat),
                                     countText(version.words, u"word"_s, u"words"_s)),
                            this, [this, text = version.text] { Q_EMIT workspace().checkRequested(text); });
        }
        menu->popup(QCursor::pos());
    };
    if (const Selection::Entries chosen = m_table->chosen(); !chosen.empty())
        workspace().library().run(
            this,
            [key = chosen.front()->key](Library &library) { return textVersionsOf(library.database, key); },
            offer, [this](const QString &reason) { showMessage(reason); });
}

void LibraryPage::exportView()
{
    const QString name = shortlists().at(static_cast<std::size_t>(m_browser.view().shortlist)).key;
    chooseFileToSave(this, tr("Export this view"), name, tableFilters(), [this](const QString &path) {
        const QString done =
            tr("Exported %1 to %2.")
                .arg(countText(std::ssize(m_selection->rows), u"article"_s, u"articles"_s), path);
        m_notice->setMessage(tr("Exporting…"));
        workspace().reader().run(
            this,
            [selection = m_selection, path](Library &library) {
                selection->exportTo(library.database, path);
            },
            [this, done] { showMessage(done); }, [this](const QString &reason) { showMessage(reason); });
    });
}

void LibraryPage::change(const std::function<void(Library &)> &work)
{
    workspace().library().run(
        this, work, [this] { m_browser.reload(); }, [this](const QString &reason) { showMessage(reason); });
}

void LibraryPage::showMessage(const QString &message)
{
    m_notice->setMessage(message, tr("OK"));
}

} // namespace copydesk
