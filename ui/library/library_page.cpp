#include "ui/library/library_page.h"

#include "core/assessment/phrasing.h"
#include "ui/importing/import_commands.h"
#include "ui/library/entry_commands.h"
#include "ui/library/entry_table.h"
#include "ui/library/remembered_view.h"
#include "ui/library/side_panel.h"
#include "ui/library/view_bar.h"
#include "ui/library/view_wording.h"
#include "ui/remembered_layout.h"
#include "ui/undoable.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/invitation.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QUndoStack>

using namespace Qt::StringLiterals;

namespace copydesk {

LibraryPage::LibraryPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_browser(workspace, rememberedView(workspace.library().path()), this)
    , m_states(new QStackedWidget)
    , m_bar(new ViewBar)
    , m_table(new EntryTable)
    , m_entryCommands(new EntryCommands(workspace, m_table))
    , m_side(new SidePanel(workspace))
    , m_export(new QAction(tr("&Export…"), this))
    , m_notice(new Notice)
    , m_count(new ElidedLabel(Look::Quiet))
    , m_chosenCount(plainLabel(Look::Quiet))
{
    m_notice->setObjectName("libraryNotice");
    m_count->setObjectName("articleCount");
    m_chosenCount->setObjectName("chosenCount");
    m_states->addWidget(makeBrowser());
    m_states->addWidget(makeWelcome());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 6);
    layout->addWidget(m_notice);
    layout->addWidget(m_states, 1);
    addCommands();
    connectParts();
}

LibraryPage::~LibraryPage()
{
    rememberView(workspace().library().path(), m_browser.view());
}

void LibraryPage::refresh()
{
    m_browser.reloadSoon();
}

void LibraryPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    if (!event->spontaneous() && m_table->isVisible())
        m_table->setFocus();
}

QWidget *LibraryPage::makeWelcome()
{
    auto *welcome = new Invitation(tr("Find the stories that most need attention"),
                                   {tr("Bring in your published stories, or drop their files here. Copydesk "
                                       "scores them in the background, "
                                       "on this computer, and lists the weakest with the reason for each.")});
    welcome->addChoice("welcomeArticles", tr("Import your CMS's export…"),
                       tr("As it is: CSV, Excel, JSON, Parquet, WordPress or a feed."),
                       [this] { Q_EMIT workspace().importRequested(ImportKind::Articles, {}); });
    welcome->addChoice("welcomeFolder", tr("Import a folder of documents…"),
                       tr("Word, PDF, text or saved web pages."),
                       [this] { importFolder(workspace(), this); });
    welcome->addChoice("welcomeDwell", tr("Import an analytics export…"),
                       tr("Parse.ly, Marfeel, Google Analytics or Plausible: how long each story was read."),
                       [this] { Q_EMIT workspace().importRequested(ImportKind::Dwell, {}); });
    return welcome;
}

QWidget *LibraryPage::makeBrowser()
{
    m_bar->addCommand(importButton(workspace(), this));
    m_bar->addCommand(buttonFor(m_export));
    auto *splitter = new QSplitter;
    splitter->setObjectName("librarySplitter");
    splitter->setHandleWidth(8);
    splitter->addWidget(m_table);
    splitter->addWidget(m_side);
    splitter->setCollapsible(0, false);
    splitter->setSizes({9200, 3500});
    rememberLayout(splitter, splitter->objectName());
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_count, 1);
    footer->addWidget(m_chosenCount);
    for (QAction *action : m_entryCommands->foremost())
        footer->addWidget(buttonFor(action));

    auto *browser = new QWidget;
    auto *layout = new QVBoxLayout(browser);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(splitter, 1);
    layout->addLayout(footer);
    return browser;
}

void LibraryPage::addCommands()
{
    m_export->setObjectName("exportView");
    m_export->setShortcut(tr("Ctrl+E"));
    m_export->setToolTip(tr("Save this list as a spreadsheet (Ctrl+E)"));
    m_export->setEnabled(false);
    connect(m_export, &QAction::triggered, this, &LibraryPage::exportView);
    for (const QList<QAction *> &group : {m_bar->commands() << m_table->columnsMenu()->menuAction(),
                                          m_entryCommands->all(), QList{m_export}}) {
        addCommandSeparator();
        for (QAction *command : group)
            addCommand(command);
    }
}

void LibraryPage::connectParts()
{
    connect(&m_browser, &LibraryBrowser::pictured, this, &LibraryPage::present);
    connect(&m_browser, &LibraryBrowser::failed, this, &LibraryPage::showMessage);
    connect(m_notice, &Notice::buttonClicked, this, [this] { m_notice->setMessage({}); });
    connect(m_bar, &ViewBar::edited, &m_browser, &LibraryBrowser::setView);
    connect(m_bar, &ViewBar::saveRequested, this, &LibraryPage::keepView);
    connect(m_bar, &ViewBar::searchLeft, m_table, &EntryTable::enter);
    connect(m_side, &SidePanel::edited, &m_browser, &LibraryBrowser::setView);
    connect(m_side, &SidePanel::fieldChosen, &m_browser, &LibraryBrowser::setPlottedField);
    connect(m_side, &SidePanel::failed, this, &LibraryPage::showMessage);
    connect(m_entryCommands, &EntryCommands::reviewRequested, this, &LibraryPage::markReviewed);
    connect(m_entryCommands, &EntryCommands::failed, this, &LibraryPage::showMessage);
    connect(m_table, &EntryTable::choiceChanged, this, &LibraryPage::showChoice);
    connect(m_table, &EntryTable::sortRequested, this, [this](const QString &key, bool isDescending) {
        View view = m_browser.view();
        view.sort = key;
        view.isDescending = isDescending;
        m_browser.setView(view);
    });
}

void LibraryPage::present(const LibraryPicture &picture)
{
    const std::size_t articles = picture.selection->catalogue->entries.size();
    if (m_selection && articles < m_selection->catalogue->entries.size())
        undoStack().clear(); // The keys of the articles that have gone may be given to others.
    m_selection = picture.selection;
    m_savedViews = picture.savedViews;
    m_states->setCurrentIndex(articles == 0 ? 1 : 0);
    m_export->setEnabled(!m_selection->rows.empty());
    m_count->setText(extentOf(*m_selection, picture.isSearchBehind));
    m_bar->present(picture);
    m_side->present(picture);
    m_table->present(m_selection);
}

void LibraryPage::showChoice()
{
    const Selection::Entries chosen = m_table->chosen();
    m_chosenCount->setText(chosen.size() > 1 ? tr("%L1 selected").arg(chosen.size()) : QString());
    if (chosen.size() == 1)
        m_side->showStory(*chosen.front(), m_selection->reasonFor(*chosen.front()));
    else
        m_side->closeStory();
}

void LibraryPage::markReviewed(const std::vector<qint64> &articles, bool isReviewed)
{
    const auto marking = [&articles](bool mark) {
        return [articles, mark](Library &library) { setReviewed(library.database, articles, mark); };
    };
    change((isReviewed ? tr("marking %1 as reviewed") : tr("marking %1 as unreviewed"))
               .arg(countText(std::ssize(articles), tr("story"), tr("stories"))),
           marking(isReviewed), marking(!isReviewed));
}

void LibraryPage::keepView(const QString &name, const std::optional<View> &view)
{
    const auto keeping = [&name](const std::optional<View> &kept) {
        return [name, kept](Library &library) { saveView(library.database, name, kept); };
    };
    change(view ? tr("saving the view") : tr("forgetting the view"), keeping(view),
           keeping(m_savedViews.contains(name) ? std::optional(m_savedViews.value(name)) : std::nullopt));
}

void LibraryPage::change(const QString &name, const Change &make, const Change &takeBack)
{
    const auto writing = [this](const Change &work) {
        return [this, work] {
            workspace().library().run(
                this, work, [this] { m_browser.reload(); },
                [this](const QString &reason) { showMessage(reason); });
        };
    };
    undoStack().push(new Undoable(name, writing(make), writing(takeBack)));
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

void LibraryPage::showMessage(const QString &message)
{
    m_notice->setMessage(message, tr("OK"));
}

} // namespace copydesk
