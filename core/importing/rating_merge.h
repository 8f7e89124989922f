#pragma once

#include "core/importing/article_store.h"
#include "core/importing/import_run.h"
#include "core/ratings/submissions.h"

namespace copydesk {

/// Stores ratings for an import, and counts what becomes of them. For a preview it does the very same
/// and takes it back, so a preview cannot differ from the merge.
class RatingMerge
{
public:
    explicit RatingMerge(ImportRun &run);

    /// Calls `store` with each position below `count`, in short transactions. Only from there may
    /// the other methods be called. Ends with a notice of what was done.
    void perform(std::size_t count, const std::function<void(std::size_t position)> &store);

    /// The key of exactly this text, which is added if the library lacks it. An article that is here
    /// in another version keeps that one as its latest.
    qint64 place(const IncomingArticle &article);

    void add(const Submission &submission);
    /// For a rating without a date, whose measures may be only some. It is nothing new if the rater has
    /// ever said the same, and otherwise corrects what they said last.
    void addUndated(qint64 text, const QString &rater, const Marks &marks);
    void assign(qint64 text, const QString &rater);

private:
    qint64 importKey();
    void count(Arrival arrival);
    void describe();

    ImportRun &m_run;
    Database &m_database;
    QMap<Arrival, qint64> m_arrivals;
    QMap<QString, qint64> m_firstsByRater;
    qint64 m_newTexts = 0;
    qint64 m_assigned = 0;
    qint64 m_assignedBefore = 0;
    qint64 m_sinceCorrected = 0;
};

} // namespace copydesk
