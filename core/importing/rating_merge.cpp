#include "core/importing/rating_merge.h"

#include "core/assessment/phrasing.h"
#include "core/digest.h"
#include "core/importing/article_versions.h"
#include "core/ratings/assignments.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// An article that went out under an id that the library made may have been given its own since.
qint64 articleOnceCalled(Database &database, const PreparedArticle &prepared)
{
    const QString &id = prepared.article.id;
    if (const qint64 key = database.integer("SELECT key FROM articles WHERE id = ?", id); key != 0)
        return key;
    if (id == digestText(prepared.textDigest))
        return database.integer("SELECT key FROM articles WHERE text_digest = ?", prepared.textDigest);
    return id.contains(u'/') ? articleAt(database, id) : 0;
}

qint64 addEarlierText(Database &database, qint64 article, const PreparedArticle &prepared, qint64 import)
{
    const qint64 text =
        database.insert("INSERT INTO texts (article, is_teaser, title, body) VALUES (?, 0, ?, ?)", article,
                        prepared.article.title, viewOf(prepared.body));
    database.run(std::string("INSERT INTO earlier_versions (article, ") + VersionColumns
                     + ") SELECT key, ?, ?, ?, ?, ?, ?, 0, section, author, published, site, page, url FROM "
                       "articles WHERE key = ?",
                 import, prepared.rowDigest, text, prepared.textDigest, prepared.article.title,
                 prepared.words, article);
    return text;
}

Marks filledFrom(const Marks &others, Marks marks)
{
    std::ranges::transform(marks, others, marks.begin(),
                           [](Mark own, Mark other) { return own == NoMark ? other : own; });
    return marks;
}

} // namespace

RatingMerge::RatingMerge(ImportRun &run)
    : m_run(run)
    , m_database(run.database())
{
}

void RatingMerge::perform(std::size_t count, const std::function<void(std::size_t)> &store)
{
    constexpr std::size_t Batch = 500;
    for (std::size_t first = 0; first < count; first += Batch) {
        m_run.progress()(u"Merging ratings"_s, static_cast<qint64>(first), static_cast<qint64>(count));
        const auto storeBatch = [&] {
            for (std::size_t position = first; position < std::min(count, first + Batch); ++position)
                store(position);
        };
        if (m_run.options().isPreview)
            m_database.rehearse(storeBatch);
        else
            m_database.transact(storeBatch);
    }
    describe();
}

qint64 RatingMerge::place(const IncomingArticle &article)
{
    const PreparedArticle prepared = PreparedArticle::of(article);
    const qint64 key = articleOnceCalled(m_database, prepared);
    if (const qint64 text =
            m_database.integer("SELECT key FROM texts WHERE article = ? AND title = ? AND body = ?", key,
                               article.title, viewOf(prepared.body));
        text != 0)
        return text;
    if (key != 0) {
        ++m_newTexts;
        return addEarlierText(m_database, key, prepared, importKey());
    }
    const StoredArticle stored = storeArticle(m_database, prepared, importKey());
    m_newTexts += stored.change == StoredArticle::Change::Added ? 1 : 0;
    return stored.text;
}

void RatingMerge::add(const Submission &submission)
{
    const Arrival arrival = addSubmission(m_database, submission, importKey());
    if (arrival == Arrival::First)
        ++m_firstsByRater[submission.rater];
    count(arrival);
}

void RatingMerge::addUndated(qint64 text, const QString &rater, const Marks &marks)
{
    const std::vector<Submission> history = historyOf(m_database, text, rater);
    const auto same = std::ranges::find_if(history, [&](const Submission &earlier) {
        return filledFrom(earlier.sheet.marks, marks) == earlier.sheet.marks;
    });
    if (same != history.end()) {
        m_sinceCorrected += same == history.begin() ? 0 : 1;
        count(Arrival::Known);
        return;
    }
    Submission submission{0, text, rater, 0, {marks}};
    if (!history.empty()) {
        const Submission &latest = history.front();
        submission = {0,
                      latest.text,
                      rater,
                      latest.ratedAt + 1,
                      {filledFrom(latest.sheet.marks, marks), latest.sheet.notes}};
    }
    std::ranges::replace(submission.sheet.marks, NoMark, CannotJudge);
    add(submission);
}

void RatingMerge::assign(qint64 text, const QString &rater)
{
    const bool isNew = addAssignment(m_database, text, rater, importKey());
    ++(isNew ? m_assigned : m_assignedBefore);
    ++(isNew ? m_run.outcome().added : m_run.outcome().duplicate);
}

qint64 RatingMerge::importKey()
{
    return m_run.options().isPreview ? 0 : m_run.key();
}

void RatingMerge::count(Arrival arrival)
{
    ImportOutcome &outcome = m_run.outcome();
    ++m_arrivals[arrival];
    if (arrival == Arrival::First)
        ++outcome.added;
    else
        ++(arrival == Arrival::Known ? outcome.duplicate : outcome.updated);
}

void RatingMerge::describe()
{
    constexpr int MostRatersNamed = 12;
    QStringList parts;
    const auto mention = [&](qint64 number, const QString &singular, const QString &plural) {
        if (number > 0)
            parts += countText(number, singular, plural);
    };
    mention(m_arrivals.value(Arrival::First), u"new rating"_s, u"new ratings"_s);
    QStringList shares;
    for (const auto &[rater, number] : m_firstsByRater.asKeyValueRange())
        shares += u"%1 by %2"_s.arg(QString::number(number), rater);
    if (!shares.isEmpty() && shares.size() <= MostRatersNamed)
        parts.last() += u" (%1)"_s.arg(shares.join(u", "));
    mention(m_arrivals.value(Arrival::Correction), u"correction"_s, u"corrections"_s);
    mention(m_arrivals.value(Arrival::Outdated), u"older rating, for the history"_s,
            u"older ratings, for the history"_s);
    mention(m_assigned, u"article to rate"_s, u"articles to rate"_s);
    if (m_assigned == 0) // Or it would say the same twice.
        mention(m_newTexts, u"text that the library lacked"_s, u"texts that the library lacked"_s);

    const bool isPreview = m_run.options().isPreview;
    QString text = parts.isEmpty()
                       ? u"It brings nothing new."_s
                       : (isPreview ? u"This would add %1."_s : u"Added %1."_s).arg(parts.join(u"; "));
    if (const qint64 known = m_arrivals.value(Arrival::Known) + m_assignedBefore; known > 0)
        text += u" %1 here already."_s.arg(countText(known, u"is"_s, u"are"_s));
    if (m_sinceCorrected > 0)
        text += u" Of those, %1 been corrected since, and the correction stands."_s.arg(
            countText(m_sinceCorrected, u"has"_s, u"have"_s));
    m_run.notice(text);
}

} // namespace copydesk
