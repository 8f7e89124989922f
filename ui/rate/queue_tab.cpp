#include "ui/rate/queue_tab.h"

#include "core/assessment/phrasing.h"
#include "core/ratings/team_file.h"
#include "ui/rate/rating_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace copydesk {

QueueTab::QueueTab(Workspace &workspace, QWidget *parent)
    : RateTab(workspace, parent)
    , m_session(workspace)
    , m_raterBar(new QWidget)
    , m_tally(plainLabel(Look::Quiet))
    , m_problem(new Notice)
    , m_stack(new QStackedWidget)
    , m_view(new RatingView(m_session))
    , m_title(plainLabel(Look::Title))
    , m_text(wrappingLabel(Look::Plain))
    , m_name(new QLineEdit)
    , m_button(new QPushButton)
{
    m_problem->setObjectName("ratingProblem");
    m_stack->addWidget(makeInterlude());
    m_stack->addWidget(m_view);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_problem);
    layout->addWidget(m_stack, 1);
    fillRaterBar();
    connect(&m_session, &RatingSession::changed, this, &QueueTab::present);
    connect(m_problem, &Notice::buttonClicked, &m_session, &RatingSession::save);
    present();
}

void QueueTab::fillRaterBar()
{
    auto *layout = new QHBoxLayout(m_raterBar);
    layout->setContentsMargins(0, 0, 0, 0);
    m_tally->setObjectName("ratingTally");
    layout->addWidget(m_tally);
    const auto command = [&](const char *name, const QString &text, Look look, auto act) {
        QAction *action = addAction(text, this, act);
        QToolButton *button = buttonFor(action, look);
        action->setObjectName(name);
        connect(action, &QAction::visibleChanged, button,
                [action, button] { button->setVisible(action->isVisible()); });
        layout->addWidget(button);
        return action;
    };
    m_rename = command("changeRater", tr("Change rater…"), Look::Link, [this] {
        askForText(this, tr("Change rater"), tr("Who is rating?"), m_session.progress().rater,
                   [this](const QString &name) { m_session.setRater(name); });
    });
    m_dropChosen =
        command("dropChosen", tr("Drop the selection"), Look::Link, [this] { m_session.choose({}); });
    command("openAssignment", tr("Open an assignment…"), Look::Plain, [this] {
        chooseFilesToMerge(tr("Open an assignment"), tr("Assignments (*%1)").arg(TeamFile::AssignmentSuffix));
    });
    m_send = command("sendRatings", tr("Send my ratings…"), Look::Plain, &QueueTab::sendRatings);
}

QWidget *QueueTab::makeInterlude()
{
    m_title->setObjectName("interludeTitle");
    m_text->setObjectName("interludeText");
    m_name->setObjectName("raterName");
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setAccessibleName(tr("Your name"));
    m_button->setObjectName("interludeButton");
    connect(m_button, &QPushButton::clicked, this, [this] {
        const auto act = m_offered; // Acting makes another offer.
        act();
    });
    connect(m_name, &QLineEdit::returnPressed, m_button, &QPushButton::click);
    QAction *back = addAction(tr("‹ Back to my last rating"), this, [this] { m_session.step(-1); });
    back->setObjectName("lastRating");
    m_back = buttonFor(back, Look::Link);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_name, 2);
    buttons->addWidget(m_button);
    buttons->addWidget(m_back);
    buttons->addStretch(1);
    auto *message = new QWidget;
    auto *column = new QVBoxLayout(message);
    message->setFixedWidth(fontMetrics().averageCharWidth() * 75);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addLayout(buttons);
    column->addStretch(3);
    auto *card = new QFrame;
    layOutAsCard(card)->addWidget(message, 1, Qt::AlignHCenter);
    return card;
}

void QueueTab::present()
{
    const RaterProgress &progress = m_session.progress();
    const int daily = progress.protocol.dailyNumber;
    const QString today =
        daily > 0 ? tr("%1 of %2 today").arg(progress.today).arg(daily) : tr("%1 today").arg(progress.today);
    m_tally->setText(progress.rater.isEmpty() ? QString()
                                              : tr("Rating as %1 · %2").arg(progress.rater, today));
    m_rename->setVisible(!progress.rater.isEmpty());
    m_dropChosen->setVisible(progress.chosen > 0 && !progress.rater.isEmpty());
    m_send->setEnabled(progress.done > 0);
    m_problem->setMessage(m_session.problem(), tr("Try again"));

    const bool isRating = m_session.task() && !advisesRest();
    if (!isRating)
        presentInterlude();

    m_stack->setCurrentIndex(isRating ? 1 : 0);
}

void QueueTab::presentInterlude()
{
    const RaterProgress &progress = m_session.progress();
    const RatingProtocol &protocol = progress.protocol;
    const bool asksName = m_session.isLoaded() && progress.rater.isEmpty();
    m_name->setVisible(asksName);
    m_back->setVisible(progress.done > 0);
    if (!m_session.isLoaded()) {
        offer({}, {}, {}, {});
    } else if (asksName) {
        offer(tr("Teach Copydesk your standards"),
              tr("Read an article, type fifteen digits and press Enter. You will see no scores, no traffic "
                 "and nobody else's marks. Your name goes with your ratings."),
              tr("Start rating"), [this] { m_session.setRater(m_name->text()); });
        if (isVisible())
            m_name->setFocus();
    } else if (advisesRest()) {
        offer(tr("A good place to stop"),
              tr("You have rated %1 today, and all of it is stored. Tired raters drift, so the rest is best "
                 "left for tomorrow.")
                  .arg(countText(progress.today, tr("article"), tr("articles"))),
              tr("Keep rating"), [this] {
                  m_keepsGoing = {m_session.progress().rater, QDate::currentDate()};
                  present();
              });
    } else if (!progress.hasArticles) {
        offer(tr("Nothing to rate yet"),
              tr("Import some articles, or open the assignment that you were sent."), tr("Import articles…"),
              [this] { Q_EMIT workspace().importRequested(ImportKind::Articles, {}); });
    } else {
        offer(tr("Nothing is waiting for you"),
              tr("No assignment is open, and no article of %1 to %2 words needs your rating. For more, "
                 "choose some in the Library, or change the protocol under Team.")
                  .arg(protocol.fewestWords)
                  .arg(protocol.mostWords),
              progress.done > 0 ? m_send->text() : QString(), [this] { sendRatings(); });
    }
}

void QueueTab::offer(const QString &title, const QString &text, const QString &verb,
                     const std::function<void()> &act)
{
    m_title->setText(title);
    m_text->setText(text);
    m_button->setText(verb);
    m_button->setVisible(!verb.isEmpty());
    m_offered = act;
}

void QueueTab::sendRatings()
{
    const QString rater = m_session.progress().rater;
    chooseFileToSave(this, tr("Save my ratings, to send to the lead"), rater + TeamFile::RatingsSuffix,
                     tr("Ratings (*%1)").arg(TeamFile::RatingsSuffix), [this, rater](const QString &path) {
                         exportRatings(path, {u"--format=ratings"_s, u"--rater="_s + rater});
                     });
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
