#include "core/dwell/observed_tally.h"

#include "core/library/fields.h"

#include <algorithm>
#include <map>
#include <span>

namespace copydesk {
namespace {

using DwellRecords = std::vector<const DwellRecord *>;

/// Of two imports that overlap, the one with more visits stays, or else the later.
void dropOverlappedImports(DwellRecords &records, const ImportOverlaps &overlaps)
{
    std::map<qint64, double> visits;
    for (const DwellRecord *record : records)
        visits[record->import] += record->tally.visits;
    std::set<std::pair<double, qint64>, std::greater<>> largestFirst;
    for (const auto &[import, count] : visits)
        largestFirst.emplace(count, import);

    std::set<qint64> kept;
    for (const auto &size : largestFirst) {
        if (std::ranges::none_of(
                kept, [&](qint64 other) { return overlaps.contains(std::minmax(size.second, other)); }))
            kept.insert(size.second);
    }
    std::erase_if(records, [&](const DwellRecord *record) { return !kept.contains(record->import); });
}

/// The records whose periods do not overlap and hold the most visits.
DwellTally sumOfPeriods(DwellRecords records)
{
    const auto periodOf = [](const DwellRecord *record) { return record->period.value_or(DwellPeriod()); };
    const auto endOf = [&](const DwellRecord *record) { return periodOf(record).to; };
    std::ranges::stable_sort(records, {}, endOf);

    std::vector<DwellTally> bestOfFirst(records.size() + 1);
    for (std::size_t index = 0; index < records.size(); ++index) {
        DwellTally with =
            bestOfFirst[std::ranges::upper_bound(records, periodOf(records[index]).from, {}, endOf)
                        - records.begin()];
        with.add(records[index]->tally);
        bestOfFirst[index + 1] = with.visits >= bestOfFirst[index].visits ? with : bestOfFirst[index];
    }
    return bestOfFirst.back();
}

DwellTally unionOfStamps(const DwellRecords &records)
{
    if (records.size() < 2)
        return records.empty() ? DwellTally() : records.front()->tally;

    DwellTally sum;
    std::vector<VisitStamp> all;
    for (const DwellRecord *record : records) {
        std::vector<VisitStamp> own = record->stamps;
        std::ranges::sort(own);
        std::vector<VisitStamp> both;
        std::ranges::set_union(all, own, std::back_inserter(both));
        // A stamp does not hold its seconds, so the new visits are taken to have the record's mean.
        sum.add(record->tally, static_cast<double>(both.size() - all.size()) / record->tally.visits);
        all = std::move(both);
    }
    sum.visits = static_cast<double>(all.size());
    sum.bins = {};
    for (const VisitStamp stamp : all)
        sum.bins.at(stamp & 0xFU) += 1;
    return sum;
}

DwellTally sumWithoutOverlap(DwellRecords records, const ImportOverlaps &overlaps)
{
    if (records.size() > 1 && !overlaps.empty())
        dropOverlappedImports(records, overlaps);

    DwellTally sum;
    DwellRecords stamped;
    DwellRecords dated;
    for (const DwellRecord *record : records) {
        if (!record->stamps.empty())
            stamped.push_back(record);
        else if (record->period)
            dated.push_back(record);
        else
            sum.add(record->tally);
    }
    sum.add(unionOfStamps(stamped));
    sum.add(sumOfPeriods(std::move(dated)));
    return sum;
}

} // namespace

void DwellTally::addVisits(double secondsEach, double count)
{
    visits += count;
    seconds += count * secondsEach;
    logSeconds += count * std::log2(1 + static_cast<float>(secondsEach));
    bins.at(DwellHistogram::binOf(secondsEach)) += count;
}

void DwellTally::addBin(int bin, double count)
{
    visits += count;
    seconds = logSeconds = NAN;
    bins.at(bin) += count;
}

void DwellTally::addAverage(double allSeconds, double views)
{
    visits += views;
    seconds += allSeconds;
    logSeconds = NAN;
}

void DwellTally::add(const DwellTally &other, double share)
{
    visits += share * other.visits;
    seconds += share * other.seconds;
    logSeconds += share * other.logSeconds;
    std::ranges::transform(bins, other.bins, bins.begin(),
                           [&](double own, double more) { return own + share * more; });
}

bool DwellTally::hasBins() const
{
    return std::ranges::max(bins) > 0;
}

DwellHistogram DwellTally::histogram() const
{
    DwellHistogram shares;
    std::ranges::transform(bins, shares.shares.begin(), [&](double count) { return count / visits; });
    return shares;
}

double DwellTally::margin() const
{
    // Three visits of one length prove little, so the variance starts from two visits' worth of the paper's.
    constexpr double PriorVisits = 2;
    constexpr double PriorVariance = 3.3;
    const double q = histogram().q();
    double squares = PriorVisits * PriorVariance;
    for (int bin = 0; bin < DwellHistogram::Bins; ++bin)
        squares += bins.at(bin) * (bin - q) * (bin - q);
    return 1.96 * std::sqrt(squares / (visits - 1 + PriorVisits) / visits);
}

bool DwellRecord::repeats(const DwellRecord &other) const
{
    if (const std::size_t shared = std::min(opening.size(), other.opening.size());
        shared > 0
        && std::ranges::equal(std::span(opening).first(shared), std::span(other.opening).first(shared)))
        return true;
    // A histogram has no seconds to differ in.
    const bool differsInTime = std::abs(tally.seconds - other.tally.seconds) > 1e-6 * tally.seconds;
    return tally.visits == other.tally.visits && tally.bins == other.tally.bins && !differsInTime;
}

StoryDwell StoryDwell::of(const std::vector<DwellRecord> &records, const ImportOverlaps &overlaps)
{
    DwellRecords withBins;
    DwellRecords averages;
    for (const DwellRecord &record : records)
        (record.tally.hasBins() ? withBins : averages).push_back(&record);
    return {sumWithoutOverlap(std::move(withBins), overlaps),
            sumWithoutOverlap(std::move(averages), overlaps)};
}

const DwellTally &StoryDwell::best() const
{
    return binned.visits >= std::min(FewestVisits, averaged.visits) ? binned : averaged;
}

} // namespace copydesk
