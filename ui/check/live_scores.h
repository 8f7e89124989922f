#pragma once

#include "core/assessment/assessment.h"
#include "core/text/article.h"

#include <QObject>

namespace copydesk {

class DraftEditor;
class Worker;

/// Keeps the scores of the editor's draft up to date.
class LiveScores : public QObject
{
    Q_OBJECT

public:
    LiveScores(DraftEditor &editor, Worker &worker, QObject *parent = nullptr);

    /// Whether the draft's other headlines are scored too.
    void setComparing(bool comparing);

    /// The article that the scores are for.
    const Article &article() const { return m_scoredArticle; }
    /// Less the findings that were dismissed.
    const Assessment &current() const { return m_byHeadline.front(); }
    /// Of the draft as it was first pasted. Empty if it never was.
    const Assessment &first() const { return m_first; }
    /// current(), then one for each other headline.
    std::span<const Assessment> byHeadline() const { return m_byHeadline; }

Q_SIGNALS:
    void changed();

private:
    void ask();
    void receive(std::vector<Assessment> assessments);

    DraftEditor &m_editor;
    Worker &m_worker;
    bool m_comparing = false;
    Article m_askedArticle;
    Article m_scoredArticle;
    std::optional<Article> m_askedFirst;
    Article m_scoredFirst;
    std::vector<Assessment> m_byHeadline{1};
    Assessment m_first;
};

} // namespace copydesk
