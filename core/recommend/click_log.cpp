#include "core/recommend/click_log.h"

#include "core/error.h"
#include "core/library/database.h"
#include "models/recommender/recommender.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// One reader's way through the log.
class ReaderTrail
{
public:
    ReaderTrail(Database &database, qint64 reader, ClickLog &log)
        : m_log(log)
    {
        for (Cursor row = database.query(
                 "SELECT article, read_at, seconds FROM earlier_reads WHERE reader = ? ORDER BY read_at",
                 reader);
             row.next();) {
            const ClickLog::Visit read{row.integer(0), row.integer(1), static_cast<float>(row.real(2))};
            m_reads.push_back(read);
            if (!std::isnan(read.seconds))
                m_inHistories.emplace(read.articleKey, read.seconds);
        }
    }

    /// Logs repeat a history with each impression, and may add the clicks of earlier ones to it.
    void addHistory(const std::vector<qint32> &articles, const std::vector<float> &seconds, qint64 at)
    {
        m_given.clear();
        for (std::size_t index = 0; index < articles.size(); ++index) {
            const ClickLog::Visit read{articles[index], at, index < seconds.size() ? seconds[index] : NAN};
            m_given.push_back(read);
            if (!std::isnan(read.seconds) && !m_inClicks.contains({read.articleKey, read.seconds})
                && m_inHistories.emplace(read.articleKey, read.seconds).second)
                m_log.visits.push_back(read);
        }
    }

    void addClick(const ClickLog::Visit &click)
    {
        m_reads.insert(std::ranges::upper_bound(m_reads, click.at, {}, &ClickLog::Visit::at), click);
        if (!std::isnan(click.seconds) && !m_inHistories.contains({click.articleKey, click.seconds})) {
            m_inClicks.emplace(click.articleKey, click.seconds);
            m_log.visits.push_back(click);
        }
    }

    /// The latest distinct articles that were read before that moment.
    models::Impression historyBefore(qint64 moment) const
    {
        models::Impression impression;
        const auto takeLatest = [&](std::span<const ClickLog::Visit> reads) {
            for (auto read = reads.rbegin();
                 read != reads.rend()
                 && std::ssize(impression.history) < models::RecommenderSettings::LongestHistory;
                 ++read) {
                if (const std::int32_t number = m_log.numberOf(read->articleKey);
                    std::ranges::count(impression.history, number) == 0) {
                    impression.history.push_back(number);
                    impression.historyDwell.push_back(std::log2(1 + std::min(read->seconds, 4096.F)));
                }
            }
        };
        takeLatest({m_reads.begin(), std::ranges::lower_bound(m_reads, moment, {}, &ClickLog::Visit::at)});
        takeLatest(m_given);
        std::ranges::reverse(impression.history);
        std::ranges::reverse(impression.historyDwell);
        return impression;
    }

private:
    ClickLog &m_log;
    std::vector<ClickLog::Visit> m_given; ///< The undated history of the latest impression.
    std::vector<ClickLog::Visit> m_reads; ///< By time.
    std::set<std::pair<qint64, float>> m_inHistories;
    std::set<std::pair<qint64, float>> m_inClicks;
};

void addLoggedImpression(ClickLog &log, ReaderTrail &trail, const Cursor &row)
{
    const qint64 shownAt = row.integer(1);
    trail.addHistory(row.numbers<qint32>(2), row.numbers<float>(3), shownAt);
    models::Impression impression = trail.historyBefore(shownAt);
    const auto clicked = row.numbers<qint32>(5);
    for (const qint32 key : row.numbers<qint32>(4))
        (std::ranges::count(clicked, key) > 0 ? impression.clicked : impression.ignored)
            .push_back(log.numberOf(key));
    const auto seconds = row.numbers<float>(6);
    for (std::size_t click = 0; click < clicked.size(); ++click)
        trail.addClick({clicked[click], shownAt, seconds.at(click)});
    log.impressions.push_back(std::move(impression));
    log.readers.push_back(row.integer(0));
    log.shownAt.push_back(shownAt);
}

} // namespace

ClickLog ClickLog::load(Database &database)
{
    // In the order of time, which unlike that of the readers' salted hashes is the same in every library.
    ClickLog log;
    std::unordered_map<qint64, ReaderTrail> trails;
    for (Cursor row = database.query("SELECT reader, shown_at, history, history_seconds, shown, clicked, "
                                     "seconds FROM impressions ORDER BY shown_at, key");
         row.next();)
        addLoggedImpression(
            log, trails.try_emplace(row.integer(0), database, row.integer(0), log).first->second, row);
    if (log.impressions.empty())
        throw Error(u"The library has no click logs. Add them with: import impressions FILE"_s);

    for (const qint64 reader : log.readers) {
        if (!log.latest.contains(reader))
            log.latest[reader] = trails.at(reader).historyBefore(EndOfTime);
    }
    for (Cursor row =
             database.query("SELECT article, read_at, seconds FROM earlier_reads WHERE seconds NOT NULL");
         row.next();)
        log.visits.push_back({row.integer(0), row.integer(1), static_cast<float>(row.real(2))});
    return log;
}

std::int32_t ClickLog::numberOf(qint64 articleKey)
{
    const auto [entry, isNew] =
        numbers.try_emplace(articleKey, static_cast<std::int32_t>(articleKeys.size()));
    if (isNew)
        articleKeys.push_back(articleKey);
    return entry->second;
}

std::size_t ClickLog::countBefore(qint64 moment) const
{
    return std::ranges::lower_bound(shownAt, moment) - shownAt.begin();
}

std::span<const models::Impression> ClickLog::between(qint64 from, qint64 until) const
{
    return std::span(impressions).first(countBefore(until)).subspan(countBefore(from));
}

qint64 ClickLog::testStart(qint64 until, std::optional<int> days) const
{
    if (days == 0)
        return until;
    const std::size_t count = countBefore(until);
    std::vector<qint64> midnights;
    for (const qint64 moment : std::span(shownAt).first(count)) {
        if (midnights.empty() || moment >= midnights.back() + MillisecondsPerDay)
            midnights.push_back(moment - moment % MillisecondsPerDay);
    }
    // A few stray rows after the log's real end make no test period.
    while (!midnights.empty() && (count - countBefore(midnights.back())) * 200 < count)
        midnights.pop_back();
    const std::size_t heldOut = days.value_or(midnights.size() < 14 ? 1 : 7);
    return heldOut < midnights.size() ? midnights[midnights.size() - heldOut] : shownAt[count * 4 / 5];
}

models::ArticleNumbers articlesShownIn(std::span<const models::Impression> impressions)
{
    models::ArticleNumbers shown;
    for (const models::Impression &impression : impressions) {
        shown.insert(shown.end(), impression.clicked.begin(), impression.clicked.end());
        shown.insert(shown.end(), impression.ignored.begin(), impression.ignored.end());
    }
    return models::articlesIn({}, shown);
}

} // namespace copydesk
