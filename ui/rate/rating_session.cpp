#include "ui/rate/rating_session.h"

#include "core/ratings/raters.h"
#include "ui/workspace.h"

namespace copydesk {
namespace {

/// Whether the queue has something better than an article that the rater has not begun.
bool isOvertaken(const RatingTask &task, const RaterProgress &before, const RaterProgress &now)
{
    const bool hasNewWork = task.origin == RatingTask::Origin::Sampled && now.assigned > before.assigned;
    return task.sheet == Sheet() && (hasNewWork || now.protocol.json() != before.protocol.json());
}

} // namespace

RatingSession::RatingSession(Workspace &workspace, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
{
}

void RatingSession::refresh()
{
    const qint64 text = m_task && m_task->origin != RatingTask::Origin::Practice ? m_task->text : 0;
    m_workspace.reader().run(
        this,
        [text](Library &library) {
            return std::pair(RaterProgress::of(library.database),
                             text == 0 || hasText(library.database, text));
        },
        [this, lastMove = m_lastMove](const std::pair<RaterProgress, bool> &found) {
            const auto &[progress, isTextThere] = found;
            if (m_isMoving || lastMove != m_lastMove)
                return;
            const RaterProgress before = std::exchange(m_progress, progress);
            if (!m_task || !isTextThere || m_task->rater != progress.rater
                || isOvertaken(*m_task, before, progress))
                move(nextTask);
            else
                Q_EMIT changed();
        },
        [this](const QString &reason) { fail(reason); });
}

void RatingSession::setRater(const QString &name)
{
    moveAfter([name](Database &database) { setDeskRater(database, name); }, nextTask);
}

void RatingSession::choose(const std::vector<qint64> &texts)
{
    moveAfter([texts](Database &database) { chooseTexts(database, texts); },
              [texts](Database &database, const QString &rater) {
                  qint64 text = firstChosenText(database, rater);
                  if (text == 0 && !texts.empty()) // All are rated, so the wish is to correct.
                      text = texts.front();
                  return text == 0 ? nextTask(database, rater) : taskFor(database, rater, text);
              });
}

void RatingSession::open(qint64 text)
{
    moveAfter({},
              [text](Database &database, const QString &rater) { return taskFor(database, rater, text); });
}

void RatingSession::step(int direction)
{
    const qint64 from = m_task && m_task->origin == RatingTask::Origin::Correction ? m_task->text : 0;
    moveAfter({}, [from, direction](Database &database, const QString &rater) {
        qint64 text = neighbouringText(database, rater, from, direction);
        if (text == 0 && direction < 0)
            text = from;
        return text == 0 ? nextTask(database, rater) : taskFor(database, rater, text);
    });
}

void RatingSession::resume()
{
    moveAfter({}, nextTask);
}

void RatingSession::setMark(Measure measure, Mark mark)
{
    if (m_task) {
        Sheet sheet{m_task->sheet.marks, m_task->sheet.notes};
        sheet.marks[measure] = mark;
        edit(sheet);
    }
}

void RatingSession::setNotes(const std::vector<Note> &notes)
{
    if (m_task)
        edit({m_task->sheet.marks, notes, m_task->sheet.skipReason});
}

void RatingSession::discardChanges()
{
    if (m_task) {
        edit(m_task->submitted);
        Q_EMIT taskChanged();
    }
}

void RatingSession::save()
{
    if (m_task && !m_showsFeedback)
        write([task = *m_task](Database &database) { saveUnfinished(database, task); });
    else
        resume();
}

void RatingSession::submit()
{
    if (m_showsFeedback)
        resume();
    else if (m_task)
        handIn(*m_task);
}

void RatingSession::skip(const QString &reason)
{
    if (m_task && !m_showsFeedback) {
        RatingTask skipped = *m_task;
        skipped.sheet.skipReason = reason;
        handIn(skipped);
    }
}

void RatingSession::edit(const Sheet &sheet)
{
    if (m_task && acceptsEdits()) {
        m_task->sheet = sheet;
        save();
    }
}

void RatingSession::handIn(const RatingTask &task)
{
    if (std::exchange(m_isMoving, true))
        return;
    write([task](Database &database) { copydesk::submit(database, task); },
          [this, earnsFeedback = task.origin == RatingTask::Origin::Practice && !task.sheet.isSkip()] {
              Q_EMIT handedIn();
              if (earnsFeedback) {
                  m_isMoving = false;
                  m_showsFeedback = true;
              } else {
                  move(nextTask);
              }
          });
}

void RatingSession::write(const Write &work, const std::function<void()> &onWritten)
{
    m_saving = Saving::Underway;
    m_workspace.library().run(
        this, [work](Library &library) { work(library.database); },
        [this, onWritten, number = ++m_lastWrite] {
            // Each write holds the whole sheet, so the last one alone says whether all is saved.
            if (number == m_lastWrite) {
                m_saving = Saving::Done;
                m_problem.clear();
            }
            if (onWritten)
                onWritten();
            Q_EMIT changed();
        },
        [this](const QString &reason) {
            m_saving = Saving::Failed;
            fail(tr("Your last change is not saved. %1").arg(reason));
        });
    Q_EMIT changed();
}

/// The article is left only once what was entered for it is safe.
void RatingSession::moveAfter(const Write &work, const Finder &find)
{
    const bool isUnsafe = m_saving == Saving::Underway || m_saving == Saving::Failed;
    const auto unsaved = isUnsafe && !m_isMoving && !m_showsFeedback ? m_task : std::nullopt;
    m_isMoving = true;
    write(
        [work, unsaved](Database &database) {
            if (unsaved)
                saveUnfinished(database, *unsaved);
            if (work)
                work(database);
        },
        [this, find] {
            m_saving = Saving::Nothing;
            move(find);
        });
}

void RatingSession::move(const Finder &find)
{
    m_isMoving = true;
    m_workspace.reader().run(
        this,
        [find](Library &library) {
            const RaterProgress progress = RaterProgress::of(library.database);
            return std::pair(progress, progress.rater.isEmpty() ? std::nullopt
                                                                : find(library.database, progress.rater));
        },
        [this, number = ++m_lastMove](const std::pair<RaterProgress, std::optional<RatingTask>> &found) {
            if (number != m_lastMove)
                return;
            const bool hasFinished = m_progress.assigned > 0 && found.first.assigned == 0
                                     && found.first.done > m_progress.done
                                     && found.first.rater == m_progress.rater;
            std::tie(m_progress, m_task) = found;
            m_isLoaded = true;
            m_isMoving = m_showsFeedback = false;
            if (m_saving != Saving::Failed)
                m_problem.clear();
            Q_EMIT taskChanged();
            Q_EMIT changed();
            if (hasFinished)
                Q_EMIT assignmentFinished();
        },
        [this](const QString &reason) { fail(reason); });
}

void RatingSession::fail(const QString &reason)
{
    m_isMoving = false;
    m_problem = reason;
    Q_EMIT changed();
}

} // namespace copydesk
