#include "core/importing/dwell_rows.h"

#include "core/digest.h"
#include "core/dwell/observed_dwell.h"
#include "core/importing/import_run.h"

#include <bit>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// A longer "visit" is a date in the wrong column.
constexpr double LongestVisit = 1e8;
constexpr double LongestTotal = 1e15;

QString quotedCell(std::string_view cell)
{
    return u"“%1”"_s.arg(textOf(trimmed(cell)).left(80));
}

/// Exports put a second table, or comments, after an empty line.
bool startsAnotherTable(const Table &row, const NumberStyle &numbers)
{
    return row.record().followsBlank
           && std::ranges::none_of(
               row.record().cells,
               [&](std::string_view cell) { return !std::isnan(TimeStyle(numbers).seconds(cell)); })
           && (!row.problem().isEmpty()
               || std::ranges::any_of(row.record().cells,
                                      [](std::string_view cell) { return cell.starts_with('#'); })
               || !isUnmeasured(row.record().cells.size() > 1 ? row.record().cells[1] : ""));
}

Heartbeat heartbeatOf(qint64 digest, double seconds)
{
    return {std::bit_cast<decltype(Heartbeat::view)>(digest), static_cast<float>(seconds)};
}

void prefetchTally(const DwellStory &story)
{
    const DwellRecord &record = story.record;
    __builtin_prefetch(&record.tally);
    __builtin_prefetch(&record.tally.bins[DwellHistogram::Bins / 2]);
    __builtin_prefetch(&record.stamps);
    __builtin_prefetch(&story.rows);
}

qint64 withMilliseconds(qint64 digest, double seconds)
{
    const auto bytes =
        std::bit_cast<std::array<char, sizeof(qint64)>>(static_cast<qint64>(std::rint(1000 * seconds)));
    return digestOf({bytes.data(), bytes.size()}, digest);
}

} // namespace

DwellRows::DwellRows(ImportRun &run, const DwellLayout &layout, DwellStories &stories, qint64 salt)
    : m_run(run)
    , m_layout(layout)
    , m_stories(stories)
    , m_salt(salt)
    , m_lastDateDigest(digestOf(m_lastDate, salt))
{
}

void DwellRows::read(Table &table, qint64 mostRows)
{
    bool isBelowTable = false;
    for (qsizetype names = -1; table.number() < mostRows && table.next();) {
        m_run.reportProgress(table);
        if (std::exchange(names, table.about().names.size()) != table.about().names.size()) {
            m_hasCounts = table.has(u"count"_s);
            m_hasViews = table.has(u"views"_s);
            m_hasUsers = table.has(u"users"_s);
            m_tellsVisitsApart = !m_hasCounts && (table.has(u"reader"_s) || table.has(u"date"_s));
        }
        isBelowTable = isBelowTable || startsAnotherTable(table, m_layout.numbers);
        if (isBelowTable)
            ++m_counts.belowTable;
        else
            takeRow(table);
    }
    handOverVisits();
    m_adding.get();
    for (DwellStory &story : m_stories.matched())
        finish(story);
}

void DwellRows::takeRow(const Table &row)
{
    if (!row.problem().isEmpty()) {
        // GA4 labels its totals in a cell beyond the last column.
        if (row.allCells().contains(u"Grand total", Qt::CaseInsensitive))
            ++m_counts.of(DwellMatch::Unnamed);
        else
            m_run.reject(row, row.problem());
    } else if (m_layout.hasLists) {
        takeLists(row, DwellColumn::Id, m_layout.time);
        takeLists(row, DwellColumn::SecondId, DwellColumn::SecondTime);
    } else if (m_layout.kind == DwellKind::Visits || m_layout.kind == DwellKind::Heartbeats) {
        takeVisit(row);
    } else if (DwellStory *story = storyFor(row, m_stories.nameIn(row, row.cell(DwellColumn::Id)))) {
        if (m_layout.kind == DwellKind::Histograms)
            takeBin(row, *story);
        else
            takeAverage(row, *story);
    }
}

/// Each row repeats its reader's history, so one reader, article and time are one visit.
void DwellRows::takeLists(const Table &row, DwellColumn::Index ids, DwellColumn::Index times)
{
    auto articles = itemsOfList(row.cell(ids));
    const auto lengths = itemsOfList(row.cell(times));
    if (lengths.size() == 1) // EB-NeRD times only the page that came next.
        articles.erase(std::ranges::unique(articles).begin(), articles.end());
    if (lengths.empty() || (lengths.size() == 1 && articles.size() > 1)) {
        m_counts.unmeasured += std::ssize(articles);
        return;
    }
    if (articles.size() != lengths.size()) {
        m_run.reject(row, u"it lists %1 articles and %2 times."_s.arg(articles.size()).arg(lengths.size()));
        return;
    }

    const std::string_view allDates = ids == DwellColumn::Id ? row.cell(DwellColumn::Date) : "";
    auto dates = articles.size() == 1 ? std::vector{allDates} : itemsOfList(allDates);
    if (dates.size() != articles.size())
        dates.assign(articles.size(), {});
    for (std::size_t item = 0; item < articles.size(); ++item) {
        DwellStory *story = storyFor(row, m_stories.nameIn(row, articles[item]));
        if (const double seconds = story != nullptr ? secondsIn(row, lengths[item]) : NAN;
            !std::isnan(seconds)) {
            const std::string_view reader = row.cell(DwellColumn::Reader);
            const qint64 digest = digestOfVisit(reader, dates[item]) ^ (reader.empty() ? row.number() : 0);
            story->beats.push_back(
                heartbeatOf(dates[item].empty() ? withMilliseconds(digest, seconds) : digest, seconds));
            ++story->rows;
        }
    }
}

/// Null unless the row is about an article of the library.
DwellStory *DwellRows::storyFor(const Table &row, const DwellStories::Name &name)
{
    const auto [story, match] = m_stories.of(row, name);
    ++m_counts.of(match);
    if (match == DwellMatch::None)
        rejectAsUnmatched(row, name.id);
    return story;
}

void DwellRows::rejectAsUnmatched(const Table &row, std::string_view id)
{
    constexpr qsizetype MostNamed = 5000;
    m_run.rejectUnlisted(row, u"no article has its id, address or headline."_s);
    const std::array names{row.cell(DwellColumn::Url), id, row.cell(DwellColumn::Title),
                           row.cell(DwellColumn::Body)};
    if (m_counts.unmatched.size() < MostNamed)
        m_counts.unmatched[quotedCell(*std::ranges::find_if_not(names, &std::string_view::empty))] +=
            m_layout.numbers.count(row.cell(DwellColumn::Views)).value_or(1);
}

double DwellRows::secondsIn(const Table &row, std::string_view cell)
{
    return checked(row, cell, m_layout.times.seconds(cell));
}

double DwellRows::checked(const Table &row, std::string_view cell, double seconds)
{
    if (seconds >= 0 && seconds < (m_layout.isTotal ? LongestTotal : LongestVisit))
        return seconds;
    if (isUnmeasured(cell))
        ++m_counts.unmeasured;
    else
        m_run.reject(row, (seconds < 0 ? u"the time %1 is negative."_s : u"%1 is not a length of time."_s)
                              .arg(quotedCell(cell)));
    return NAN;
}

double DwellRows::countIn(const Table &row, DwellColumn::Index column)
{
    constexpr double MostVisits = 1e12;
    const std::string_view cell = row.cell(column);
    const double count = m_layout.numbers.count(cell).value_or(NAN);
    if (count > 0 && count < MostVisits)
        return count;
    if (count == 0 || isUnmeasured(cell))
        ++m_counts.unmeasured;
    else
        m_run.reject(row, u"%1 is not a number of visits."_s.arg(quotedCell(cell)));
    return NAN;
}

void DwellRows::takeVisit(const Table &row)
{
    constexpr std::size_t MostWaiting = 1U << 15U;
    const DwellStories::Name name = m_stories.nameIn(row, row.cell(DwellColumn::Id));
    const std::string_view time = row.cell(m_layout.time);
    Visit visit{.seconds = m_layout.times.seconds(time)};
    if (m_layout.kind == DwellKind::Heartbeats) {
        // A beat without its page view can only stand alone.
        const std::string_view view = row.cell(DwellColumn::View);
        const std::string_view reader = row.cell(DwellColumn::Reader);
        visit.digest =
            digestOf(view, digestOf(reader, m_salt)) ^ (view.empty() && reader.empty() ? row.number() : 0);
    } else if (m_tellsVisitsApart && 0 <= visit.seconds && visit.seconds < LongestTotal) {
        visit.digest = withMilliseconds(
            digestOfVisit(row.cell(DwellColumn::Reader), row.cell(DwellColumn::Date)), visit.seconds);
    }

    visit.story = storyFor(row, name);
    if (visit.story == nullptr || std::isnan(checked(row, time, visit.seconds)))
        return;
    visit.count = m_hasCounts ? countIn(row, DwellColumn::Count) : 1;
    if (std::isnan(visit.count))
        return;
    m_waiting.push_back(visit);
    if (m_waiting.size() == MostWaiting)
        handOverVisits();
}

void DwellRows::handOverVisits()
{
    if (m_adding.valid())
        m_adding.get();
    m_handedOver.swap(m_waiting);
    m_waiting.clear();
    m_adding = std::async(std::launch::async, &DwellRows::addVisits, this, std::cref(m_handedOver),
                          m_tellsVisitsApart);
}

void DwellRows::addVisits(const std::vector<Visit> &visits, bool areStamped) const
{
    constexpr std::size_t OpeningTimes = 8;
    constexpr std::size_t Ahead = 16;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        // A story is fetched from memory first, and then where its next stamp will go.
        if (index + 2 * Ahead < visits.size()) {
            prefetchTally(*visits[index + 2 * Ahead].story);
            __builtin_prefetch(std::to_address(visits[index + Ahead].story->record.stamps.end()));
        }
        const auto &[story, seconds, count, digest] = visits[index];
        ++story->rows;
        if (m_layout.kind == DwellKind::Heartbeats) {
            story->beats.push_back(heartbeatOf(digest, seconds));
            continue;
        }
        DwellRecord &record = story->record;
        record.tally.addVisits(seconds, count);
        if (areStamped)
            record.stamps.push_back(stampOf(digest, seconds));
        else if (record.opening.size() < OpeningTimes)
            record.opening.push_back(static_cast<float>(seconds));
    }
}

void DwellRows::takeBin(const Table &row, DwellStory &story)
{
    const std::string_view cell = row.cell(DwellColumn::Bin);
    const double bin = m_layout.numbers.number(cell).value_or(-1);
    if (bin < 0 || bin >= DwellHistogram::Bins || bin != std::floor(bin)) {
        m_run.reject(row, u"%1 is not a bin. They are whole numbers from 0 to 12."_s.arg(quotedCell(cell)));
        return;
    }
    const auto counts = m_hasCounts ? DwellColumn::Count : DwellColumn::Views;
    const double count = m_hasCounts || m_hasViews ? countIn(row, counts) : 1;
    if (DwellTally *tally = std::isnan(count) ? nullptr : tallyFor(row, story))
        tally->addBin(static_cast<int>(bin), count);
}

void DwellRows::takeAverage(const Table &row, DwellStory &story)
{
    const double seconds = secondsIn(row, row.cell(m_layout.time));
    if (std::isnan(seconds))
        return;
    // Time on page is the gap to the next page view. Where every reader left the site, tools print zero.
    if (seconds == 0 && m_layout.measure == TimeOnPage) {
        ++m_counts.unmeasured;
        return;
    }

    double views = 1;
    if (m_hasViews || m_hasCounts)
        views = countIn(row, m_hasViews ? DwellColumn::Views : DwellColumn::Count);
    else if (m_hasUsers)
        views = countIn(row, DwellColumn::Users);
    const bool isPerUser = m_hasUsers && m_layout.time == DwellColumn::PerUser;
    const double timed = isPerUser && !std::isnan(views) ? countIn(row, DwellColumn::Users) : views;
    if (DwellTally *tally = std::isnan(timed) ? nullptr : tallyFor(row, story))
        tally->addAverage(m_layout.isTotal ? seconds : seconds * timed, views);
}

/// Null if the row is rejected.
DwellTally *DwellRows::tallyFor(const Table &row, DwellStory &story)
{
    if (!m_layout.hasDailyRows) {
        ++story.rows;
        return &story.record.tally;
    }
    const auto moment = m_layout.dates.moment(row.cell(DwellColumn::Date));
    if (!moment) {
        m_run.reject(row, u"%1 is not a date."_s.arg(quotedCell(row.cell(DwellColumn::Date))));
        return nullptr;
    }
    ++story.rows;
    const qint64 start = *moment - *moment % DwellPeriod::Day;
    const std::optional day = DwellPeriod{start, start + DwellPeriod::Day};
    const auto known = std::ranges::find(story.days, day, &DwellRecord::period);
    return &(known != story.days.end() ? *known : story.days.emplace_back(DwellRecord{.period = day})).tally;
}

qint64 DwellRows::digestOfVisit(std::string_view reader, std::string_view date)
{
    if (date != m_lastDate) {
        // Formats write one moment in several ways. Only ISO's is quick enough to read on every row.
        const auto moment =
            date.size() > 4 && date[4] == '-' && date[2] != '-' ? m_layout.dates.moment(date) : std::nullopt;
        m_lastDate = date;
        m_lastDateDigest = moment ? m_salt ^ *moment : digestOf(date, m_salt);
    }
    return digestOf(reader, m_lastDateDigest);
}

void DwellRows::finish(DwellStory &story)
{
    const bool addsUp = m_layout.kind == DwellKind::Heartbeats && !m_layout.isTotal;
    std::vector<Heartbeat> beats = std::exchange(story.beats, {});
    const auto digestOfBeat = [](const Heartbeat &beat) { return std::bit_cast<qint64>(beat.view); };
    std::ranges::sort(beats, {}, digestOfBeat);

    for (auto beat = beats.begin(); beat != beats.end();) {
        const qint64 digest = digestOfBeat(*beat);
        double seconds = 0;
        for (; beat != beats.end() && digestOfBeat(*beat) == digest; ++beat)
            seconds = addsUp ? seconds + beat->seconds : std::max<double>(seconds, beat->seconds);
        seconds = std::round(1000 * seconds) / 1000; // Or ten beats of 0.7 s would fall short of 7.
        story.record.tally.addVisits(seconds);
        story.record.stamps.push_back(stampOf(digest, seconds));
    }
    m_sawHeartbeats = m_sawHeartbeats || story.record.stamps.size() < beats.size();
    story.record.period = m_layout.period;
}

} // namespace copydesk
