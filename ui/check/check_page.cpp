#include "ui/check/check_page.h"

#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/worker/worker.h"
#include "ui/check/copy_edit.h"
#include "ui/check/draft_editor.h"
#include "ui/check/draft_opener.h"
#include "ui/check/drafts_menu.h"
#include "ui/check/dwell_card.h"
#include "ui/check/finding_bar.h"
#include "ui/check/headline_comparison.h"
#include "ui/check/report.h"
#include "ui/check/results_panel.h"
#include "ui/check/search_bar.h"
#include "ui/remembered_layout.h"
#include "ui/undoable.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace copydesk {

CheckPage::CheckPage(Workspace &workspace, QWidget *parent)
    : Page(workspace, parent)
    , m_editor(new DraftEditor)
    , m_opener(new DraftOpener(*m_editor, workspace))
    , m_findings(new FindingBar(*m_editor->body(), m_editor))
    , m_search(new SearchBar(*m_editor->body(), m_editor))
    , m_results(new ResultsPanel)
    , m_problem(new Notice)
    , m_saveProblem(new Notice)
    , m_deleted(new Notice)
    , m_extent(new ElidedLabel(Look::Small))
    , m_saveState(plainLabel(Look::Small))
    , m_keeper(*m_editor, workspace.library())
    , m_scores(*m_editor, workspace.worker())
    , m_draftsMenu(new DraftsMenu(*m_editor, m_keeper, this))
{
    m_problem->setObjectName("problem");
    m_saveProblem->setObjectName("saveProblem");
    m_extent->setObjectName("extent");
    m_saveState->setObjectName("saveState");
    layOut(addCommands());
    connectEditor();
    connectKeeper();
    m_results->dwellCard().follow(workspace);

    connect(&m_scores, &LiveScores::changed, this, &CheckPage::presentScores);
    connect(&workspace.worker(), &Worker::ready, this,
            [this](const protocol::Ready &ready) { m_results->setProvenance(ready.provenance); });
    connect(&workspace.worker(), &Worker::refused, this,
            [this](const QString &reason) { m_problem->setMessage(reason, tr("OK")); });
    connect(m_problem, &Notice::buttonClicked, this, [this] { m_problem->setMessage({}); });
}

void CheckPage::openFiles(const QStringList &paths)
{
    m_opener->open(paths.constFirst());
}

void CheckPage::focusDraft()
{
    m_editor->body()->setFocus();
}

QLayout *CheckPage::addCommands()
{
    const auto command = [this](const char *name, const QString &text, const QKeySequence &keys, auto slot) {
        auto *action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    QAction *begin = command("newDraft", tr("&New draft"), QKeySequence::New,
                             [this] { m_editor->setDraft(Draft::blank()); });
    QAction *open = command("open", tr("&Open…"), QKeySequence::Open, &CheckPage::chooseFiles);
    QAction *openAddress =
        command("openAddress", tr("Open &address…"), tr("Ctrl+L"), [this] { m_opener->askForAddress(); });
    m_fileCommands = {begin, open, openAddress, m_draftsMenu->menuAction()};
    connect(begin, &QAction::triggered, this, &CheckPage::wanted);
    connect(openAddress, &QAction::triggered, this, &CheckPage::wanted);
    connect(m_draftsMenu, &QMenu::triggered, this, &CheckPage::wanted);

    QAction *copy = command("copyArticle", tr("Copy &article"), tr("Ctrl+Shift+C"), &CheckPage::copyArticle);
    QAction *compare =
        command("compareHeadlines", tr("Compare &headlines…"), tr("Ctrl+H"), &CheckPage::compareHeadlines);
    m_saveReport = command("saveReport", tr("Save &report…"), tr("Ctrl+R"), &CheckPage::chooseReportFile);
    m_saveReport->setEnabled(false);
    m_editor->addHeadlineAction(compare);
    const std::initializer_list<QList<QAction *>> groups{
        {m_findings->nextAction(), m_findings->previousAction(), m_findings->dismissAction(),
         command("restoreFindings", tr("&Bring back dismissed findings"), {},
                 [this] { m_editor->setDismissedFindings({}); })},
        {m_search->openAction(), m_search->nextAction(), m_search->previousAction()},
        {compare, m_editor->splitAction()},
        {copy, m_saveReport, command("deleteDraft", tr("De&lete draft"), {}, &CheckPage::deleteDraft)}};
    for (const QList<QAction *> &group : groups) {
        addCommandSeparator();
        for (QAction *action : group)
            addCommand(action);
    }

    QToolButton *drafts = buttonFor(m_draftsMenu->menuAction());
    m_draftsMenu->menuAction()->setIconText(tr("Drafts ▾"));
    drafts->setPopupMode(QToolButton::InstantPopup);
    auto *row = new QHBoxLayout;
    row->addWidget(buttonFor(begin));
    row->addWidget(buttonFor(open));
    row->addWidget(drafts);
    row->addStretch();
    row->addWidget(buttonFor(copy));
    row->addWidget(buttonFor(m_saveReport));
    return row;
}

void CheckPage::layOut(QLayout *commands)
{
    m_editor->addFooter(m_search);
    m_editor->addFooter(m_findings);
    auto *state = new QHBoxLayout;
    state->setContentsMargins(14, 0, 14, 0);
    state->addWidget(m_extent, 1);
    state->addWidget(m_saveState);

    auto *left = new QWidget;
    auto *column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(commands);
    column->addWidget(m_problem);
    column->addWidget(m_saveProblem);
    column->addWidget(m_deleted);
    column->addWidget(m_opener);
    column->addWidget(m_editor, 1);
    column->addLayout(state);

    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->addWidget(left);
    splitter->addWidget(m_results);
    splitter->setSizes({5400, 8000});
    rememberLayout(splitter, u"check"_s);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->addWidget(splitter);
}

void CheckPage::connectEditor()
{
    connect(m_editor, &DraftEditor::draftReplaced, this, &CheckPage::onDraftReplaced);
    connect(m_editor, &DraftEditor::filesArrived, this, &CheckPage::filesArrived);
    connect(m_editor, &DraftEditor::refused, this,
            [this](const QString &reason) { m_problem->setMessage(reason, tr("OK")); });
    connect(m_opener, &DraftOpener::failed, this,
            [this](const QString &reason) { m_problem->setMessage(reason, tr("OK")); });
    connect(m_results, &ResultsPanel::sampleChosen, this,
            [this](const QString &text) { m_editor->beginWith(IncomingText::fromPlain(text)); });
    connect(m_results, &ResultsPanel::ruleChosen, m_findings, &FindingBar::stepForward);
    connect(m_findings, &FindingBar::dismissed, this, [this](const QString &key) {
        m_editor->setDismissedFindings(m_editor->details().dismissedFindings + QStringList{key});
    });
}

void CheckPage::connectKeeper()
{
    connect(m_deleted, &Notice::buttonClicked, &undoStack(), &QUndoStack::undo);
    connect(&m_keeper, &DraftKeeper::saving, this, [this] { m_saveState->setText(tr("Saving…")); });
    connect(&m_keeper, &DraftKeeper::saved, this, [this] {
        m_saveState->setText(tr("Saved"));
        m_saveProblem->setMessage({});
    });
    connect(&m_keeper, &DraftKeeper::failed, this, [this](const QString &reason) {
        m_saveState->setText(tr("Not saved"));
        m_saveProblem->setMessage(reason);
    });
}

/// Another draft's scores must not stand beside this one, even for a moment.
void CheckPage::onDraftReplaced()
{
    m_problem->setMessage({});
    m_deleted->setMessage({});
    m_findings->setFindings({});
    m_extent->clear();
    m_saveReport->setEnabled(false);
    if (m_editor->draft().isEmpty())
        m_results->showWelcome();
    else
        m_results->showWaiting();
    focusDraft();
}

void CheckPage::presentScores()
{
    const Assessment &assessment = m_scores.current();
    const Article &article = m_scores.article();
    const bool isEmpty = article.title.trimmed().isEmpty() && article.body.trimmed().isEmpty();
    if (isEmpty)
        m_results->showWelcome();
    else
        m_results->present(assessment, m_scores.first());
    m_findings->setFindings(assessment.findings);
    m_extent->setText(isEmpty ? QString() : extentText(assessment));
    m_saveReport->setEnabled(assessment.quality().has_value());
    if (m_comparison != nullptr && m_comparison->isVisible()) {
        m_comparison->setHeadlines(article.title, m_editor->details().otherHeadlines);
        m_comparison->present(m_scores.byHeadline());
    }
}

void CheckPage::chooseFiles()
{
    chooseFilesToOpen(
        window(), tr("Open"),
        tr("Documents (*.docx *.odt *.pdf *.txt *.md *.markdown *.html *.htm);;"
           "Copydesk's files (*.copydesk *.assignment *.ratings *.copydesk-model);;All files (*)"),
        [this](const QStringList &paths) {
            Q_EMIT wanted();
            Q_EMIT filesArrived(paths);
        });
}

void CheckPage::chooseReportFile()
{
    chooseFileToSave(this, tr("Save report"), tr("report"), tr("PDF (*.pdf);;Web page (*.html)"),
                     [this](const QString &path) {
                         try {
                             saveReport({m_scores.article(), m_scores.current(), m_scores.first(),
                                         m_results->provenance()},
                                        path);
                         } catch (const Error &failure) {
                             m_problem->setMessage(messageOf(failure), tr("OK"));
                         }
                     });
}

void CheckPage::deleteDraft()
{
    const Draft draft = m_editor->draft();
    const auto remove = [this, id = draft.id] {
        if (m_editor->details().id == id) {
            m_keeper.deleteCurrent();
            m_deleted->setMessage(tr("The draft is deleted."), tr("Undo"));
        }
    };
    const auto restore = [this, draft] {
        m_editor->setDraft(draft);
        Q_EMIT m_editor->edited();
    };
    if (!draft.isEmpty() || !draft.first.body.isEmpty())
        undoStack().push(new Undoable(tr("deleting the draft"), remove, restore));
}

void CheckPage::copyArticle()
{
    const Draft draft = m_editor->draft();
    QGuiApplication::clipboard()->setMimeData(mimeDataOf(draft.whole(), draft.layout.lineEnd).release());
}

void CheckPage::compareHeadlines()
{
    if (m_comparison == nullptr) {
        m_comparison = new HeadlineComparison(this);
        connect(m_comparison, &HeadlineComparison::othersEdited, m_editor, &DraftEditor::setOtherHeadlines);
        connect(m_comparison, &HeadlineComparison::chosen, this,
                [this](const QString &headline, const QStringList &others) {
                    m_editor->replaceHeadline(headline);
                    m_editor->setOtherHeadlines(others);
                });
        connect(m_comparison, &QDialog::finished, this, [this] { m_scores.setComparing(false); });
    }
    m_comparison->setHeadlines(m_editor->article().title, m_editor->details().otherHeadlines);
    m_comparison->show();
    m_comparison->activateWindow();
    m_scores.setComparing(true);
}

} // namespace copydesk
