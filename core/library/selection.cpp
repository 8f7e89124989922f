#include "core/library/selection.h"

#include "core/assessment/phrasing.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/library/texts.h"
#include "core/report/table_writer.h"
#include "core/statistics/statistics.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using Entries = Selection::Entries;
using Number = std::function<double(const Entry &)>;

/// Lowest first, and those without a number last.
void sortByNumber(Entries &entries, const Number &numberOf, bool isDescending = false)
{
    std::vector<std::pair<double, const Entry *>> keyed;
    keyed.reserve(entries.size());
    for (const Entry *entry : entries) {
        const double number = isDescending ? -numberOf(*entry) : numberOf(*entry);
        keyed.emplace_back(std::isnan(number) ? INFINITY : number, entry);
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<double, const Entry *>::first);
    std::ranges::transform(keyed, entries.begin(), &std::pair<double, const Entry *>::second);
}

void sortByText(Entries &entries, const Field &field, bool isDescending)
{
    std::vector<std::pair<QString, const Entry *>> keyed;
    keyed.reserve(entries.size());
    for (const Entry *entry : entries)
        keyed.emplace_back(field.text(*entry).toCaseFolded(), entry);
    std::ranges::stable_sort(keyed, [&](const auto &a, const auto &b) {
        if (a.first.isEmpty() || b.first.isEmpty())
            return b.first.isEmpty() && !a.first.isEmpty();
        return isDescending ? b.first < a.first : a.first < b.first;
    });
    std::ranges::transform(keyed, entries.begin(), &std::pair<QString, const Entry *>::second);
}

double trustedQ(const Entry &entry)
{
    return entry.observed.visits >= FewestVisits ? entry.observed.q : NAN;
}

void sortEntries(Entries &entries, const QString &key, bool isDescending)
{
    if (key == DwellSortKey)
        sortByNumber(entries, &Entry::predictedQ, isDescending);
    const Field &field = fieldWithKey(key == DwellSortKey ? u"observed_dwell"_s : key);
    if (field.number)
        sortByNumber(entries, field.number, isDescending);
    else
        sortByText(entries, field, isDescending);
    if (field.key == u"observed_dwell")
        std::ranges::stable_partition(entries,
                                      [](const Entry *entry) { return !std::isnan(trustedQ(*entry)); });
}

void keepWithNumber(Entries &entries, const Number &numberOf)
{
    std::erase_if(entries, [&](const Entry *entry) { return std::isnan(numberOf(*entry)); });
}

void keepTwentieth(Entries &entries, const Number &numberOf, bool isHighest)
{
    keepWithNumber(entries, numberOf);
    sortByNumber(entries, numberOf, isHighest);
    entries.resize((entries.size() + 19) / 20);
}

/// On the rubric: a headline that is more than mildly interesting, and no better than "vague or overstated".
double baitOf(const Entry &entry)
{
    constexpr float Tempting = 3.25;
    constexpr float Vague = 3.25;
    const auto &scores = entry.standing.scores;
    const float pull = scores[Measure::Attractiveness];
    const float accuracy = scores[Measure::Descriptiveness];
    return pull >= Tempting && accuracy <= Vague ? pull - accuracy : NAN;
}

void keepShortlist(Entries &entries, const View &view)
{
    using enum Shortlist;
    switch (view.shortlist) {
    case All:
        if (view.sort.isEmpty()) // The latest are scored first, so the top of the table fills first.
            sortByNumber(entries, &Entry::published, true);
        break;
    case Lowest:
    case Highest:
        keepTwentieth(entries, fieldWithKey(view.isAdjusted ? u"above_usual"_s : u"quality"_s).number,
                      view.shortlist == Highest);
        break;
    case Clickbait:
        keepWithNumber(entries, baitOf);
        sortByNumber(entries, baitOf, true);
        break;
    case LowestDwell:
    case HighestDwell:
        keepTwentieth(entries, trustedQ, view.shortlist == HighestDwell);
        break;
    case LowestPredicted:
    case HighestPredicted:
        keepTwentieth(entries, &Entry::predictedQ, view.shortlist == HighestPredicted);
        break;
    case Disagreeing:
        keepDisagreeing(entries);
        break;
    }
}

bool isWithin(double number, const View::Range &range)
{
    return range.from <= number && number < range.to;
}

Entries entriesInScope(Database &database, const Catalogue &catalogue, const View &view)
{
    const bool searches = !view.search.trimmed().isEmpty();
    const std::vector<qint64> found = searches ? searchTexts(database, view.search) : std::vector<qint64>();
    const Field &type = fieldWithKey(u"type"_s);
    Entries entries;
    for (const Entry &entry : catalogue.entries) {
        if ((view.section.isEmpty() || entry.section == view.section)
            && (view.author.isEmpty() || entry.author == view.author)
            && (view.type.isEmpty() || type.text(entry) == view.type)
            && (!view.dates || isWithin(entry.published, *view.dates))
            && (!searches || std::ranges::binary_search(found, entry.text) || entry.id == view.search))
            entries.push_back(&entry);
    }
    return entries;
}

QString aspectsText(const Standing &standing, const std::array<float, 2> &numbers)
{
    QStringList names;
    for (const float number : numbers) {
        if (0 <= number && number < AspectCount) {
            const MeasureInfo &aspect = aspects()[static_cast<std::size_t>(number)];
            names += aspect.key + u' ' + scoreText(standing.scores[aspect.id]);
        }
    }
    return names.join(u", ");
}

QString qualityReason(const Entry &entry)
{
    constexpr double Ordinary = 0.15;
    const Standing &standing = entry.standing;
    const double gap = standing.aboveUsual();
    if (entry.isTeaser)
        return u"Only a teaser, so it has no quality."_s;
    if (!entry.isScored)
        return u"Not scored yet."_s;
    if (std::isnan(gap))
        return entry.words == 0 ? u"Only a headline."_s : u"Too short, too long or not English prose."_s;
    const auto type = standing.type();
    const QString peers = u"%1 this long"_s.arg(type ? pluralNameOf(*type) : u"stories"_s);
    if (std::abs(gap) < Ordinary)
        return u"Usual for %1."_s.arg(peers);
    const QString causes = aspectsText(standing, gap < 0 ? standing.weakest : standing.strongest);
    return u"%1 %2 %3%4."_s.arg(scoreText(std::abs(gap)), gap < 0 ? u"below"_s : u"above"_s, peers,
                                causes.isEmpty() ? causes : u": "_s + causes);
}

QString observedReason(const Entry::Observed &observed)
{
    const QString visits = countText(std::llround(observed.visits), u"visit"_s, u"visits"_s);
    if (std::isnan(observed.margin))
        return u"q about %1, from the average of %2"_s.arg(scoreText(observed.q), visits);
    return u"q %1 ± %2 in %3"_s.arg(scoreText(observed.q), scoreText(observed.margin), visits);
}

} // namespace

void keepDisagreeing(Selection::Entries &entries)
{
    const Number &quality = fieldWithKey(u"quality"_s).number;
    keepWithNumber(entries, [&](const Entry &entry) { return quality(entry) + trustedQ(entry); });
    const auto quarterOf = [&](const Number &numberOf) {
        std::vector<double> numbers;
        for (const Entry *entry : entries)
            numbers.push_back(numberOf(*entry));
        return [numberOf, low = quantile(numbers, 0.25), high = quantile(numbers, 0.75)](const Entry &entry) {
            return (numberOf(entry) > high ? 1 : 0) - (numberOf(entry) < low ? 1 : 0);
        };
    };
    std::erase_if(entries, [byQuality = quarterOf(quality), byDwell = quarterOf(trustedQ)](
                               const Entry *entry) { return byQuality(*entry) * byDwell(*entry) >= 0; });
    sortByNumber(entries, quality);
}

Selection Selection::of(Database &database, std::shared_ptr<const Catalogue> catalogue, const View &view)
{
    Entries entries = entriesInScope(database, *catalogue, view);
    keepShortlist(entries, view);
    if (view.hidesReviewed)
        std::erase_if(entries, [](const Entry *entry) { return entry->isReviewed; });
    Selection selection{std::move(catalogue), view, entries, entries};
    for (const auto &[key, range] : view.ranges.asKeyValueRange()) {
        std::erase_if(selection.rows,
                      [&numberOf = fieldWithKey(key).number, within = range](const Entry *entry) {
                          return numberOf && !isWithin(numberOf(*entry), within);
                      });
    }
    if (!view.sort.isEmpty())
        sortEntries(selection.rows, view.sort, view.isDescending);
    return selection;
}

QString Selection::reasonFor(const Entry &entry) const
{
    using enum Shortlist;
    const auto &scores = entry.standing.scores;
    switch (view.shortlist) {
    case Clickbait:
        return u"The headline tempts (%1) more than it describes (%2)."_s.arg(
            scoreText(scores[Measure::Attractiveness]), scoreText(scores[Measure::Descriptiveness]));
    case LowestDwell:
    case HighestDwell:
        return u"Readers %1: %2."_s.arg(view.shortlist == LowestDwell ? u"left early"_s : u"stayed"_s,
                                        observedReason(entry.observed));
    case LowestPredicted:
    case HighestPredicted:
        return u"Readers are expected to %1: q %2."_s.arg(
            view.shortlist == LowestPredicted ? u"leave early"_s : u"stay"_s, scoreText(entry.predictedQ));
    case Disagreeing:
        return u"Quality %1, but %2."_s.arg(scoreText(scores[Measure::Quality]),
                                            observedReason(entry.observed));
    default:
        return qualityReason(entry);
    }
}

void Selection::exportTo(Database &database, const QString &path) const
{
    QStringList header;
    for (const Field &field : fields())
        header += field.key;
    TableWriter writer(path, header << u"observed_is_approximate"_s << u"reason"_s << u"url"_s);
    for (const Entry *entry : rows) {
        Cells cells;
        for (const Field &field : fields())
            cells += field.cellOf(*entry);
        const bool isApproximate = !std::isnan(entry->observed.q) && std::isnan(entry->observed.margin);
        writer.add(cells << (isApproximate ? u"yes"_s : QString()) << reasonFor(*entry)
                         << urlOf(database, entry->key));
    }
    writer.finish();
}

} // namespace copydesk
