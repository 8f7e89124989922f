#include "core/importing/dwell_store.h"

#include "core/dwell/observed_dwell.h"
#include "core/importing/import_run.h"
#include "core/library/job_lock.h"

#include <QFileInfo>

#include <limits>
#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Stands for this import until it is known to hold something new, and so gets a key.
constexpr qint64 NewImport = std::numeric_limits<qint64>::max();

/// An article and the records that the file has of it.
struct ArticleDwell {
    qint64 rows = 0;
    std::vector<DwellRecord> records;
};

using DwellByArticle = std::map<qint64, ArticleDwell>;

/// Each batch holds the library's lock for a few hundredths of a second.
template <typename Range, typename Work>
void inDwellBatches(ImportRun &run, const QString &stage, Range &items, Work work)
{
    constexpr qint64 BatchSize = 4000;
    qint64 done = 0;
    for (auto item = items.begin(); item != items.end();) {
        run.progress()(stage, done, std::ssize(items));
        run.database().transact([&] {
            for (const qint64 last = done + BatchSize; item != items.end() && done < last; ++item, ++done)
                work(*item);
        });
    }
}

DwellByArticle createAndGather(ImportRun &run, std::deque<DwellStory> &stories)
{
    DwellByArticle articles;
    inDwellBatches(run, u"Joining articles"_s, stories, [&](DwellStory &story) {
        if (story.toCreate)
            story.article =
                storeArticle(run.database(), PreparedArticle::of(std::move(*story.toCreate)), run.key())
                    .article;
        if (story.rows == 0)
            return;
        if (story.days.empty())
            story.days.push_back(std::move(story.record));
        ArticleDwell &article = articles[story.article];
        article.rows += story.rows;
        for (DwellRecord &record : std::exchange(story.days, {})) {
            // Two of the file's stories may turn out to be one article.
            record.import = NewImport;
            if (const auto same = std::ranges::find(article.records, record.period, &DwellRecord::period);
                same == article.records.end()) {
                article.records.push_back(std::move(record));
            } else {
                same->tally.add(record.tally);
                same->stamps.insert(same->stamps.end(), record.stamps.begin(), record.stamps.end());
            }
        }
    });
    return articles;
}

/// How an earlier import compares with this one, over the records that dates and stamps cannot settle.
struct Likeness {
    qint64 repeated = 0;
    qint64 notSmaller = 0;
    qint64 notLarger = 0;
    qint64 addedBlindly = 0; ///< Unless the two are found to overlap.

    void compare(const DwellRecord &earlier, const DwellRecord &later)
    {
        const bool areStamped = !earlier.stamps.empty() && !later.stamps.empty();
        const bool areDated =
            earlier.period && later.period && earlier.stamps.empty() && later.stamps.empty();
        if (areStamped || areDated)
            return;
        repeated += earlier.repeats(later) ? 1 : 0;
        notSmaller += later.tally.visits >= earlier.tally.visits ? 1 : 0;
        addedBlindly += earlier.tally.hasBins() == later.tally.hasBins() ? 1 : 0;
        notLarger += later.tally.visits <= earlier.tally.visits ? 1 : 0;
    }

    /// Most rows recur; or some do, and one file holds all that the other does, as a longer period would.
    bool showsOverlap(qint64 earlierStories, qint64 laterStories) const
    {
        const qint64 fewer = std::min(earlierStories, laterStories);
        const bool isContained = notSmaller >= earlierStories || notLarger >= laterStories;
        return 2 * repeated > fewer || (isContained && fewer >= 20 && 10 * repeated >= fewer);
    }
};

/// Also tells of them, and of those that may overlap this one though nothing shows it.
std::vector<qint64> overlappedImports(ImportRun &run, const DwellByArticle &articles, const QString &measure)
{
    Database &database = run.database();
    std::map<qint64, Likeness> likenesses;
    for (const auto &[article, dwell] : articles) {
        for (const DwellRecord &earlier : dwellRecordsOf(database, article, measure))
            likenesses[earlier.import].compare(earlier, dwell.records.front());
    }
    std::vector<qint64> imports;
    QStringList doubtful;
    for (const auto &[import, likeness] : likenesses) {
        const QString file =
            QFileInfo(database.strings("SELECT source FROM imports WHERE key = ?", import).value(0))
                .fileName();
        if (likeness.showsOverlap(
                database.integer("SELECT count(DISTINCT article) FROM dwell WHERE import = ?", import),
                std::ssize(articles))) {
            imports.push_back(import);
            run.notice(
                u"It repeats rows of %1, so each story keeps the larger of its two counts."_s.arg(file));
        } else if (likeness.addedBlindly > 0) {
            doubtful += file;
        }
    }
    if (!doubtful.isEmpty()) // First, as the window shows only the start of the notices unless it is asked.
        run.outcome().notices.prepend(
            u"Its visits are added to those of %1, as no dates show whether they overlap. If they do, some now count twice: undo these imports, and export them with dates, or name each as in posts-2026-01-01-2026-01-31.csv."_s
                .arg(doubtful.size() == 1 ? doubtful.first() : doubtful.last() + u" and earlier files"_s));
    return imports;
}

/// Counts the article's rows by what they change.
void countDwellRows(ImportOutcome &outcome, const ArticleDwell &dwell, std::vector<DwellRecord> records,
                    const ImportOverlaps &overlaps)
{
    if (records.empty()) {
        outcome.added += dwell.rows;
        return;
    }
    const auto kind = dwell.records.front().tally.hasBins() ? &StoryDwell::binned : &StoryDwell::averaged;
    const DwellTally before = StoryDwell::of(records, overlaps).*kind;
    records.insert(records.end(), dwell.records.begin(), dwell.records.end());
    const DwellTally after = StoryDwell::of(records, overlaps).*kind;
    const double offered = (StoryDwell::of(dwell.records, {}).*kind).visits;

    const auto added = static_cast<qint64>(
        static_cast<double>(dwell.rows) * std::max(0.0, after.visits - before.visits) / offered + 1e-6);
    const bool isChanged = after.visits != before.visits || after.bins != before.bins
                           || std::abs(after.seconds - before.seconds) > 1e-6 * before.seconds;
    outcome.added += added;
    (added == 0 && isChanged ? outcome.updated : outcome.duplicate) += dwell.rows - added;
}

void tellOfMeasures(ImportRun &run, const QString &measure, const QString &inUse)
{
    if (measure.isEmpty() && !inUse.isEmpty())
        run.notice(
            u"The file does not name its measure of time, so it counts with the library's %1. If it is another measure, undo this import."_s
                .arg(inUse));
    else if (!inUse.isEmpty() && measure != inUse)
        run.notice(
            u"This is %1, and the library uses %2. The two measures are not mixed, so this file is stored but not shown. To switch, choose it under the Library's dwell charts, or run: dwell --use \"%1\""_s
                .arg(measure, inUse));
    else if (inUse.isEmpty() && !measure.isEmpty()
             && run.database().integer("SELECT EXISTS (SELECT 1 FROM observed)") != 0)
        run.notice(
            u"The earlier imports named no measure of time, so they count with this %1. If they are another measure, undo this import."_s
                .arg(measure));
}

} // namespace

void storeDwell(ImportRun &run, std::deque<DwellStory> &stories, const QString &measure)
{
    Database &database = run.database();
    const JobLock lock(database, JobLock::DwellImport); // Two at once could not see that they overlap.
    DwellByArticle articles = createAndGather(run, stories);
    if (articles.empty())
        return;
    const QString inUse = dwellMeasureInUse(database);
    const QString countsWith = measure.isEmpty() ? inUse : measure;
    tellOfMeasures(run, measure, inUse);

    const bool isFirst = database.integer("SELECT EXISTS (SELECT 1 FROM dwell)") == 0;
    const auto earlierOf = [&](qint64 article) {
        return isFirst ? std::vector<DwellRecord>() : dwellRecordsOf(database, article, countsWith);
    };
    const std::vector<qint64> overlapped =
        isFirst ? std::vector<qint64>() : overlappedImports(run, articles, countsWith);
    ImportOverlaps overlaps = importOverlaps(database);
    for (const qint64 import : overlapped)
        overlaps.emplace(import, NewImport);
    for (const auto &[article, dwell] : articles)
        countDwellRows(run.outcome(), dwell, earlierOf(article), overlaps);
    if (run.outcome().added + run.outcome().updated == 0) {
        approximateFromAverages(
            database); // An earlier import of this file may have been killed just before it.
        return;
    }

    database.transact([&] {
        for (const qint64 import : overlapped)
            database.run("INSERT INTO dwell_overlaps (import, other) VALUES (?, ?)", import, run.key());
        if (inUse.isEmpty())
            database.setSetting(DwellMeasureSetting, measure);
    });
    overlaps = importOverlaps(database);
    inDwellBatches(run, u"Storing dwell"_s, articles, [&](auto &entry) {
        const qint64 article = entry.first;
        std::vector<DwellRecord> records = earlierOf(article);
        for (DwellRecord &record : std::exchange(entry.second.records, {})) {
            record.import = run.key();
            storeDwellRecord(database, article, measure, record);
            records.push_back(std::move(record));
        }
        if (inUse.isEmpty() || countsWith == inUse)
            storeObserved(database, article, StoryDwell::of(records, overlaps).best());
    });
    approximateFromAverages(database);
}

} // namespace copydesk
