#include "ui/rate/queue_tab.h"

#include "core/assessment/phrasing.h"
#include "core/ratings/team_file.h"
#include "ui/rate/rating_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace copydesk {

QueueTab::QueueTab(Workspace &workspace, QWidget *parent)
    : RateTab(workspace, parent)
    , m_session(workspace)
    , m_deskCommands(makeDeskCommands())
    , m_raterBar(new RaterBar(m_deskCommands))
    , m_problem(new Notice)
    , m_stack(new QStackedWidget)
    , m_view(new RatingView(m_session, undoStack()))
    , m_interlude(new Interlude)
{
    m_problem->setObjectName("ratingProblem");
    m_interlude->addLink(m_view->backCommand(), tr("‹ Back to my last rating"));
    m_stack->addWidget(m_interlude);
    m_stack->addWidget(m_view);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_problem);
    layout->addWidget(m_stack, 1);

    for (QAction *command : m_view->actions())
        addCommand(command);
    addCommandSeparator();
    const auto [changeRater, dropChosen, openAssignment, send] = m_deskCommands;
    for (QAction *command : {openAssignment, send, changeRater, dropChosen})
        addCommand(command);

    connect(&m_session, &RatingSession::changed, this, &QueueTab::present);
    connect(&m_session, &RatingSession::assignmentFinished, this, [this] {
        if (m_session.task() && m_session.progress().hasLead)
            Q_EMIT reported(tr("That was the last of your assignment. Send your ratings to your lead."));
    });
    connect(m_problem, &Notice::buttonClicked, &m_session, &RatingSession::save);
    present();
}

RaterBar::Commands QueueTab::makeDeskCommands()
{
    const auto command = [this](const char *name, const QString &text, auto act) {
        QAction *action = addAction(text, this, act);
        action->setObjectName(name);
        return action;
    };
    return {command("changeRater", tr("Change rater…"),
                    [this] {
                        askForText(this, tr("Change rater"), tr("Who is rating?"), m_session.progress().rater,
                                   [this](const QString &name) { m_session.setRater(name); });
                    }),
            command("dropChosen", tr("Drop the selection"), [this] { m_session.choose({}); }),
            command("openAssignment", tr("Open an assignment…"),
                    [this] {
                        chooseFilesToMerge(tr("Open an assignment"),
                                           tr("Assignments (*%1)").arg(TeamFile::AssignmentSuffix));
                    }),
            command("sendRatings", tr("Send my ratings…"), &QueueTab::sendRatings)};
}

void QueueTab::present()
{
    const RaterProgress &progress = m_session.progress();
    m_raterBar->present(progress);
    m_deskCommands.dropChosen->setEnabled(progress.chosen > 0);
    m_deskCommands.send->setEnabled(progress.done > 0);
    m_problem->setMessage(m_session.problem(), tr("Try again"));

    const bool isRating = m_session.task() && !advisesRest();
    if (!isRating)
        m_interlude->present(currentOffer());
    m_view->setArticleCommandsEnabled(isRating);
    m_stack->setCurrentIndex(isRating ? 1 : 0);
    setFocusProxy(m_stack->currentWidget());
}

Interlude::Offer QueueTab::currentOffer()
{
    const RaterProgress &progress = m_session.progress();
    if (!m_session.isLoaded())
        return {};
    if (progress.rater.isEmpty())
        return {tr("Teach Copydesk your standards"),
                tr("Read an article, type fifteen digits and press Enter. You will see no scores, no traffic "
                   "and nobody else's marks.\n\nIf you were sent an assignment, drop its file here. "
                   "Otherwise give "
                   "your name, which goes with your ratings."),
                tr("Start rating"), [this] { m_session.setRater(m_interlude->typedName()); }, true};
    if (advisesRest())
        return {
            tr("A good place to stop"),
            tr("You have rated %1 today, and all of it is stored. Tired raters drift, so the rest is best "
               "left for tomorrow.")
                .arg(countText(progress.today, tr("article"), tr("articles"))),
            tr("Keep rating"), [this] {
                m_keepsGoing = {m_session.progress().rater, QDate::currentDate()};
                present();
            }};
    if (!progress.hasArticles)
        return {tr("Nothing to rate yet"),
                tr("Import some articles, or drop here the assignment that you were sent."),
                tr("Import articles…"),
                [this] { Q_EMIT workspace().importRequested(ImportKind::Articles, {}); }};
    return offerAtTheEnd();
}

Interlude::Offer QueueTab::offerAtTheEnd()
{
    const RaterProgress &progress = m_session.progress();
    const auto send = [this] { sendRatings(); };
    if (!progress.hasLead)
        return {tr("Nothing is waiting for you"),
                tr("No assignment is open, and no article of %1 to %2 words needs your rating. For more, "
                   "choose some in the Library, or change the protocol under Team.")
                    .arg(progress.protocol.fewestWords)
                    .arg(progress.protocol.mostWords),
                progress.done > 0 ? m_deskCommands.send->text() : QString(), send};
    if (progress.sent < progress.submissions)
        return {
            tr("Your assignment is done"),
            progress.sent == 0
                ? tr("Your ratings are only on this computer. Save them as a file, and send it to your lead.")
                : tr("You have rated or corrected more since you last saved a file for your lead. "
                     "Save a new one, which will hold everything."),
            m_deskCommands.send->text(), send};
    return {tr("All done"),
            tr("The file that you saved holds all your ratings. Your lead gets them once you mail it, or put "
               "it in a shared folder."),
            tr("Open another assignment…"), [this] { m_deskCommands.openAssignment->trigger(); }};
}

void QueueTab::sendRatings()
{
    const auto save = [this, progress = m_session.progress()](const QString &path) {
        const Job *job = exportRatings(path, {u"--format=ratings"_s, u"--rater="_s + progress.rater});
        connect(job, &Job::succeeded, this, [this, progress] {
            write([progress](Database &database) { recordAsSent(database, progress); });
        });
    };
    chooseFileToSave(this, tr("Save my ratings, to send to the lead"),
                     m_session.progress().rater + TeamFile::RatingsSuffix,
                     tr("Ratings (*%1)").arg(TeamFile::RatingsSuffix), save);
}

bool QueueTab::advisesRest() const
{
    using enum RatingTask::Origin;
    const auto &task = m_session.task();
    return task && task->origin != Correction && task->origin != Unfinished && task->sheet == Sheet()
           && m_session.progress().hasDoneEnoughToday()
           && m_keepsGoing != std::pair(task->rater, QDate::currentDate());
}

} // namespace copydesk
