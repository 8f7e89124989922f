#include "ui/rate/rating_view.h"

#include "ui/rate/article_view.h"
#include "ui/rate/guide_card.h"
#include "ui/rate/note_list.h"
#include "ui/rate/panes.h"
#include "ui/rate/rating_session.h"
#include "ui/rate/scale_form.h"
#include "ui/undoable.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QUndoStack>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString originText(const RatingTask &task, const RaterProgress &progress)
{
    switch (task.origin) {
        using enum RatingTask::Origin;
    case Practice:
        return RatingView::tr("Practice %1 of %2").arg(task.text + 1).arg(practiceArticles().size());
    case Unfinished:
        return RatingView::tr("Where you left off");
    case Chosen:
        return RatingView::tr("Chosen in the Library · %1 left").arg(progress.chosen);
    case Assigned:
        return RatingView::tr("Assigned to you · %1 left").arg(progress.assigned);
    case Sampled:
        return RatingView::tr("From the library");
    case Correction:
        if (task.sheet != task.submitted)
            return RatingView::tr("Your correction counts once you submit it");
        return task.sheet.isSkip() ? task.sheet.remarks()
                                   : RatingView::tr("You have rated this, and can correct it");
    }
    return {};
}

QString saveStateText(const RatingSession &session, const Marks &marks)
{
    switch (session.saving()) {
        using enum RatingSession::Saving;
    case Nothing:
        break;
    case Underway:
        return RatingView::tr("Saving…");
    case Done:
        return marks.given() == 0 ? RatingView::tr("Saved")
                                  : RatingView::tr("Saved %1 of %2").arg(marks.given()).arg(MeasureCount);
    case Failed:
        return RatingView::tr("Not stored");
    }
    return {};
}

} // namespace

RatingView::RatingView(RatingSession &session, QUndoStack &history, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_history(history)
    , m_articleCommands(new QActionGroup(this))
    , m_article(new ArticleView)
    , m_notes(new NoteList)
    , m_form(new ScaleForm)
    , m_guide(new GuideCard)
    , m_origin(new ElidedLabel(Look::Quiet))
    , m_saveState(plainLabel(Look::Quiet))
    , m_submit(new QPushButton)
    , m_skipReasons(new QMenu(this))
{
    m_article->setObjectName("ratedArticle");
    m_origin->setObjectName("ratingOrigin");
    m_saveState->setObjectName("ratingSaveState");
    m_submit->setObjectName("submitRating");
    m_skipReasons->setObjectName("skipReasons");
    m_guide->setMinimumWidth(180);
    m_articleCommands->setExclusive(false);
    setFocusProxy(m_form);
    addSkipReasons();
    layOutSideBySide(this, u"ratingPanes"_s,
                     {{makeArticleCard(), 620}, {makeScaleColumn(), 350, false}, {m_guide, 290}});

    connect(&session, &RatingSession::taskChanged, this, &RatingView::begin);
    connect(&session, &RatingSession::changed, this, &RatingView::present);
    connect(m_form, &ScaleForm::currentChanged, m_guide, &GuideCard::setMeasure);
    connect(m_form, &ScaleForm::marked, this, &RatingView::mark);
    connect(&session, &RatingSession::handedIn, &history, &QUndoStack::clear);
    connect(m_notes, &NoteList::edited, &session, &RatingSession::setNotes);
    connect(m_notes, &NoteList::finished, m_form, qOverload<>(&QWidget::setFocus));
    connect(m_submit, &QPushButton::clicked, this, &RatingView::submit);
    present();
}

void RatingView::setArticleCommandsEnabled(bool isEnabled)
{
    m_articleCommands->setEnabled(isEnabled);
}

void RatingView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy)) { // The article never has the focus.
        m_article->copy();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat())
            submit();
        break;
    case Qt::Key_Space:
    case Qt::Key_PageDown:
    case Qt::Key_PageUp: {
        const bool isBack = event->key() == Qt::Key_PageUp || event->modifiers().testFlag(Qt::ShiftModifier);
        turnPage(m_session.showsFeedback() ? m_guide->feedback() : *m_article, isBack ? -1 : 1);
        break;
    }
    default:
        event->ignore();
    }
}

void RatingView::showEvent(QShowEvent * /*event*/)
{
    m_form->setFocus();
}

QAction *RatingView::addCommand(const char *name, const QString &text, const QKeySequence &keys,
                                const std::function<void()> &act)
{
    QAction *action = addAction(text, keys, this, act);
    action->setObjectName(name);
    action->setActionGroup(m_articleCommands);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(u"%1 (%2)"_s.arg(text, keys.toString(QKeySequence::NativeText)));
    return action;
}

QWidget *RatingView::makeArticleCard()
{
    m_note = addCommand("addNote", tr("Add a note"), Qt::Key_N,
                        [this] { m_notes->edit(m_article->takeSelection()); });
    m_skip = addCommand("skip", tr("Skip…"), Qt::Key_S, [this] {
        const QSize size = m_skipReasons->sizeHint();
        m_skipReasons->popup(
            m_article->mapToGlobal(m_article->rect().bottomRight() - QPoint(size.width(), size.height())));
        m_skipReasons->setActiveAction(m_skipReasons->actions().constFirst());
    });
    m_discard = addCommand("discardCorrection", tr("Discard changes"), Qt::Key_Escape,
                           [this] { m_session.discardChanges(); });
    m_back = addCommand("earlierRating", tr("Back to an earlier rating"), Qt::ALT | Qt::Key_Left,
                        [this] { m_session.step(-1); });
    m_forward = addCommand("laterRating", tr("Forward to a later rating"), Qt::ALT | Qt::Key_Right,
                           [this] { m_session.step(1); });
    m_back->setIconText(tr("‹ Back"));
    m_back->setActionGroup(nullptr);
    m_forward->setIconText(tr("Forward ›"));
    addCommand("nextSentence", tr("Select the next sentence"), Qt::CTRL | Qt::Key_Down,
               [this] { m_article->stepSentence(1); });
    addCommand("previousSentence", tr("Select the sentence before"), Qt::CTRL | Qt::Key_Up,
               [this] { m_article->stepSentence(-1); });

    auto *top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 0, 0);
    top->addWidget(m_origin, 1);
    for (QAction *action : {m_discard, m_back, m_forward})
        top->addWidget(buttonFor(action, Look::Link));
    auto *hint = new ElidedLabel(Look::Small);
    hint->setText(tr("Click a sentence first to put the note on it."));
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(buttonFor(m_note));
    bottom->addWidget(hint, 1);
    bottom->addWidget(buttonFor(m_skip));

    auto *card = new QFrame;
    QVBoxLayout *layout = layOutAsCard(card);
    layout->addLayout(top);
    layout->addWidget(m_article, 1);
    layout->addWidget(m_notes);
    layout->addLayout(bottom);
    return card;
}

QWidget *RatingView::makeScaleColumn()
{
    m_submit->setFocusPolicy(Qt::TabFocus);
    auto *bottom = new QHBoxLayout;
    bottom->setContentsMargins(6, 0, 0, 0);
    bottom->addWidget(m_saveState, 1);
    bottom->addWidget(m_submit);
    auto *scales = new TallColumn(m_form);
    connect(m_form, &ScaleForm::currentChanged, scales,
            [this, scales] { scales->ensureWidgetVisible(m_form->focusProxy()); });
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scales, 1);
    layout->addLayout(bottom);
    return column;
}

void RatingView::addSkipReasons()
{
    for (const QString &reason : {tr("Not an article"), tr("The text is broken or cut short"),
                                  tr("Not in English"), tr("I wrote or edited it")})
        m_skipReasons->addAction(reason, this, [this, reason] { m_session.skip(reason); });
    m_skipReasons->addAction(tr("Another reason…"), this, [this] {
        askForText(this, tr("Skip this article"), tr("Why?"), {},
                   [this](const QString &reason) { m_session.skip(reason); });
    });
}

void RatingView::begin()
{
    const auto &task = m_session.task();
    m_history.clear();
    if (!task)
        return;
    m_article->setArticle(task->article);
    m_notes->setNotes(task->sheet.notes);
    m_form->setCurrent(task->sheet.marks.firstMissing().value_or(measures().front().id));
    if (isVisible())
        m_form->setFocus();
}

void RatingView::present()
{
    const auto &task = m_session.task();
    m_back->setEnabled(m_session.progress().done > 0);
    if (!task)
        return;
    const bool isCorrection = task->origin == RatingTask::Origin::Correction;
    const Marks &marks = task->sheet.marks;
    if (m_session.showsFeedback()) {
        const PracticeArticle &practice = practiceArticles().at(task->text);
        m_form->setMarks(marks, practice.reference);
        m_guide->showFeedback(practice, marks);
    } else {
        m_form->setMarks(marks);
        m_guide->showGuide();
    }
    m_article->setNotes(task->sheet.notes);
    m_origin->setText(originText(*task, m_session.progress()));
    m_saveState->setText(saveStateText(m_session, marks));
    m_submit->setText(m_session.showsFeedback() ? tr("Go on (Enter)") : tr("Submit (Enter)"));
    m_submit->setEnabled(!marks.firstMissing());
    m_note->setEnabled(task->origin != RatingTask::Origin::Practice);
    m_skip->setEnabled(!m_session.showsFeedback());
    m_forward->setEnabled(isCorrection);
    const bool isChanged = isCorrection && task->sheet != task->submitted;
    m_discard->setEnabled(isChanged);
    for (QObject *user : m_discard->associatedObjects()) {
        if (auto *button = qobject_cast<QToolButton *>(user))
            button->setVisible(isChanged);
    }
}

void RatingView::mark(Measure measure, Mark given)
{
    const auto &task = m_session.task();
    if (!task || !m_session.acceptsEdits())
        return;
    m_bounce = {};
    const auto setTo = [this, measure](Mark wanted, bool staysThere) {
        return [this, measure, wanted, staysThere] {
            m_session.setMark(measure, wanted);
            m_form->setCurrent(measure, staysThere ? 0 : 1);
        };
    };
    m_history.push(new Undoable(tr("the mark for %1").arg(infoOf(measure).name.toLower()),
                                setTo(given, given == NoMark), setTo(task->sheet.marks[measure], true)));
}

void RatingView::submit()
{
    const auto &task = m_session.task();
    if (!task || !m_bounce.hasExpired())
        return;
    if (const auto missing = task->sheet.marks.firstMissing(); missing && !task->sheet.isSkip()) {
        m_form->setCurrent(*missing);
        return;
    }
    m_bounce.setRemainingTime(QApplication::doubleClickInterval());
    m_session.submit();
}

} // namespace copydesk
