#pragma once

#include "core/ratings/queue.h"

#include <QObject>

namespace copydesk {

class Workspace;

/// The state of rating at one desk: who rates, which article is before them, and whether what they
/// have entered is on the disk. Every change is sent to the library at once.
class RatingSession : public QObject
{
    Q_OBJECT

public:
    enum class Saving : std::uint8_t { Nothing, Underway, Done, Failed };

    explicit RatingSession(Workspace &workspace, QObject *parent = nullptr);

    bool isLoaded() const { return m_isLoaded; }
    const RaterProgress &progress() const { return m_progress; }
    const std::optional<RatingTask> &task() const { return m_task; }
    /// Not while the next article is on its way, or feedback is shown.
    bool acceptsEdits() const { return m_task && !m_isMoving && !m_showsFeedback; }
    /// Whether the task is a practice article that was handed in, and stays for its feedback.
    bool showsFeedback() const { return m_showsFeedback; }
    Saving saving() const { return m_saving; }
    const QString &problem() const { return m_problem; }

    /// Takes in what has changed in the library, but never takes away an article that is being rated.
    void refresh();
    void setRater(const QString &name);
    void choose(const std::vector<qint64> &texts);
    void open(qint64 text);
    /// Back or forward among the rater's own ratings, and past the latest to the queue.
    void step(int direction);
    void resume();

    void setMark(Measure measure, Mark mark);
    void setNotes(const std::vector<Note> &notes);
    void discardChanges();
    void save();
    void submit();
    void skip(const QString &reason);

Q_SIGNALS:
    void taskChanged();
    void changed();
    /// A rating or a skip has reached the disk.
    void handedIn();
    void assignmentFinished();

private:
    using Finder = std::function<std::optional<RatingTask>(Database &, const QString &rater)>;
    using Write = std::function<void(Database &)>;

    void edit(const Sheet &sheet);
    void handIn(const RatingTask &task);
    void write(const Write &work, const std::function<void()> &onWritten = {});
    void moveAfter(const Write &work, const Finder &find);
    void move(const Finder &find);
    void fail(const QString &reason);

    Workspace &m_workspace;
    RaterProgress m_progress;
    std::optional<RatingTask> m_task;
    bool m_isLoaded = false;
    bool m_isMoving = false;
    bool m_showsFeedback = false;
    Saving m_saving = Saving::Nothing;
    QString m_problem;
    int m_lastWrite = 0;
    int m_lastMove = 0;
};

} // namespace copydesk
