#include "core/dwell/observed_dwell.h"

#include "core/error.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/library/models.h"
#include "core/statistics/statistics.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

template <typename Range>
std::optional<Blob> blobUnlessEmpty(const Range &numbers)
{
    return numbers.empty() ? std::nullopt : std::optional(Blob::of(numbers));
}

std::optional<Blob> binsBlob(const DwellTally &tally)
{
    return tally.hasBins() ? std::optional(Blob::of(tally.bins)) : std::nullopt;
}

/// An estimate in one measure must not be set beside observations in another.
void switchMeasure(Database &database, const QString &measure)
{
    if (const QString before = dwellMeasureInUse(database);
        !before.isEmpty() && !measure.isEmpty() && before != measure)
        setActiveModel(database, ModelKind::Dwell, 0);
    database.setSetting(DwellMeasureSetting, measure);
}

/// From visits, seconds, their logarithms and bins.
DwellTally tallyFrom(const Cursor &row)
{
    DwellTally tally{row.real(0), row.real(1), row.real(2)};
    if (const auto bins = row.numbers<double>(3); bins.size() == tally.bins.size())
        std::ranges::copy(bins, tally.bins.begin());
    return tally;
}

} // namespace

double approximateQ(double meanSeconds, double offset)
{
    return std::clamp(std::log2(1 + meanSeconds) - offset, 0.0, DwellHistogram::Bins - 1.0);
}

QStringList dwellMeasures(Database &database)
{
    return database.strings(
        "SELECT column1 FROM (VALUES (?), (?)) WHERE EXISTS (SELECT 1 FROM dwell WHERE measure = column1)",
        QString(EngagedTime), QString(TimeOnPage));
}

QString dwellMeasureInUse(Database &database)
{
    return database.setting(DwellMeasureSetting);
}

void useDwellMeasure(Database &database, const QString &measure)
{
    if (const QStringList known = dwellMeasures(database); !known.contains(measure))
        throw Error(u"The library has no “%1”. It has: %2."_s.arg(
            measure, known.isEmpty() ? u"none"_s : known.join(u", ")));
    database.transact([&] {
        switchMeasure(database, measure);
        rebuildObserved(database);
    });
}

std::vector<DwellRecord> dwellRecordsOf(Database &database, qint64 article, const QString &measure)
{
    const auto recordFrom = [](const Cursor &row) {
        return DwellRecord{row.integer(4), tallyFrom(row),
                           row.isNull(5) ? std::nullopt
                                         : std::optional(DwellPeriod{row.integer(5), row.integer(6)}),
                           row.numbers<VisitStamp>(7), row.numbers<float>(8)};
    };
    return database.collect(
        recordFrom,
        "SELECT visits, seconds, log_seconds, bins, import, starts_at, ends_at, stamps, opening "
        "FROM dwell WHERE article = ? AND +measure IN (?, '') ORDER BY import",
        article, measure);
}

void storeDwellRecord(Database &database, qint64 article, const QString &measure, const DwellRecord &record)
{
    const auto &[import, tally, period, stamps, opening] = record;
    database.run(
        "INSERT INTO dwell (import, article, measure, starts_at, ends_at, visits, seconds, log_seconds, "
        "bins, stamps, opening) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        import, article, measure, period ? std::optional(period->from) : std::nullopt,
        period ? std::optional(period->to) : std::nullopt, tally.visits, tally.seconds, tally.logSeconds,
        binsBlob(tally), blobUnlessEmpty(stamps), blobUnlessEmpty(opening));
}

ImportOverlaps importOverlaps(Database &database)
{
    ImportOverlaps overlaps;
    for (Cursor row = database.query("SELECT import, other FROM dwell_overlaps"); row.next();)
        overlaps.emplace(row.integer(0), row.integer(1));
    return overlaps;
}

void storeObserved(Database &database, qint64 article, const DwellTally &tally)
{
    if (tally.visits <= 0)
        return;
    const bool isExact = tally.hasBins();
    const double meanSeconds = tally.seconds / tally.visits;
    database.run(
        "REPLACE INTO observed (article, visits, q, margin, mean_seconds, mean_log, bins) VALUES (?, ?, ?, "
        "?, ?, ?, ?)",
        article, tally.visits, isExact ? tally.histogram().q() : approximateQ(meanSeconds, PapersOffset),
        isExact ? tally.margin() : NAN, meanSeconds, tally.logSeconds / tally.visits, binsBlob(tally));
}

void approximateFromAverages(Database &database)
{
    constexpr std::size_t FewestStories = 20;
    const auto pairOf = [](const Cursor &row) { return std::pair(row.integer(0), row.real(1)); };
    const auto averages =
        database.collect(pairOf, "SELECT article, mean_seconds FROM observed WHERE bins IS NULL");
    if (averages.empty())
        return;

    const auto offsets = database.collect(
        [](const Cursor &row) { return std::log2(1 + row.real(0)) - row.real(1); },
        "SELECT mean_seconds, q FROM observed WHERE bins NOT NULL AND mean_seconds NOT NULL AND visits >= ?",
        FewestVisits);
    const double offset = offsets.size() < FewestStories ? PapersOffset : quantile(offsets, 0.5);
    database.transact([&] {
        for (const auto &[article, meanSeconds] : averages)
            database.run("UPDATE observed SET q = ?1 WHERE article = ?2 AND q <> ?1",
                         approximateQ(meanSeconds, offset), article);
    });
}

void rebuildObserved(Database &database)
{
    database.transact([&] {
        QString measure = dwellMeasureInUse(database);
        if (const QStringList known = dwellMeasures(database); !known.contains(measure)) {
            measure = known.value(0);
            switchMeasure(database, measure);
        }
        database.run("DELETE FROM observed");
        const ImportOverlaps overlaps = importOverlaps(database);
        for (const qint64 article : database.keys("SELECT DISTINCT article FROM dwell"))
            storeObserved(database, article,
                          StoryDwell::of(dwellRecordsOf(database, article, measure), overlaps).best());
        approximateFromAverages(database);
    });
}

QString observedMark(Database &database)
{
    return dwellMeasureInUse(database)
           + database
                 .strings("SELECT count(*) || ' ' || total(key) FROM imports WHERE kind = 'dwell' AND "
                          "outcome NOT NULL")
                 .value(0);
}

DwellTally observedTally(Database &database, qint64 article)
{
    Cursor row = database.query(
        "SELECT visits, mean_seconds * visits, mean_log * visits, bins FROM observed WHERE article = ?",
        article);
    return row.next() ? tallyFrom(row) : DwellTally();
}

} // namespace copydesk
