#include "core/training/comparison.h"

#include "core/assessment/phrasing.h"
#include "core/json.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using ComparedArticles = std::vector<Comparison::Article>;

/// The mean, over those of the measures that have any, of each model's RMSE on the drawn articles.
std::pair<double, double> errorsOn(const ComparedArticles &articles, std::span<const MeasureInfo> chosen,
                                   std::span<const std::size_t> drawn)
{
    double before = 0;
    double after = 0;
    double measured = 0;
    for (const MeasureInfo &measure : chosen) {
        double squaresBefore = 0;
        double squaresAfter = 0;
        double count = 0;
        for (const std::size_t index : drawn) {
            const double missBefore =
                articles[index].before[measure.id] - articles[index].ratings[measure.id];
            const double missAfter = articles[index].after[measure.id] - articles[index].ratings[measure.id];
            if (std::isnan(missBefore + missAfter))
                continue;
            squaresBefore += missBefore * missBefore;
            squaresAfter += missAfter * missAfter;
            ++count;
        }
        if (count > 0) {
            before += std::sqrt(squaresBefore / count);
            after += std::sqrt(squaresAfter / count);
            ++measured;
        }
    }
    return measured > 0 ? std::pair(before / measured, after / measured)
                        : std::pair<double, double>(NAN, NAN);
}

Comparison::Errors compareOn(const ComparedArticles &articles, std::span<const MeasureInfo> chosen,
                             std::uint64_t seed)
{
    std::vector<std::size_t> all(articles.size());
    std::iota(all.begin(), all.end(), 0);
    const auto [before, after] = errorsOn(articles, chosen, all);
    const auto dropOn = [&](std::span<const std::size_t> drawn) {
        const auto errors = errorsOn(articles, chosen, drawn);
        return errors.first - errors.second;
    };
    return {before, after, bootstrap(articles.size(), dropOn, seed)};
}

QString judgementOf(const Comparison::Errors &errors)
{
    if (std::isnan(errors.before))
        return u"not rated"_s;
    if (errors.isBetter())
        return u"better"_s;
    return errors.isWorse() ? u"worse"_s : u"no clear change"_s;
}

Cells comparisonRow(const QString &name, const Comparison::Errors &errors)
{
    return {name,
            {errors.before, 3},
            {errors.after, 3},
            {errors.drop.value, 3},
            {errors.drop.low, 3},
            {errors.drop.high, 3},
            judgementOf(errors)};
}

QJsonObject errorsJson(const Comparison::Errors &errors)
{
    return {{u"old_rmse"_s, rounded(errors.before)},
            {u"new_rmse"_s, rounded(errors.after)},
            {u"drop"_s, rounded(errors.drop.value)},
            {u"low"_s, rounded(errors.drop.low)},
            {u"high"_s, rounded(errors.drop.high)}};
}

} // namespace

Comparison Comparison::of(const std::vector<Article> &articles, std::uint64_t seed)
{
    Comparison comparison{.articles = std::ssize(articles), .overall = compareOn(articles, measures(), seed)};
    for (const MeasureInfo &measure : measures())
        comparison.byMeasure[measure.id] = compareOn(articles, {&measure, 1}, seed);
    return comparison;
}

QString Comparison::verdict() const
{
    const QString evidence =
        u"On %1 that neither has learned from, it misses the ratings by %2 points, and the old one by %3."_s
            .arg(countText(articles, u"article"_s, u"articles"_s))
            .arg(overall.after, 0, 'f', 2)
            .arg(overall.before, 0, 'f', 2);
    if (isImprovement())
        return u"The new model is better. "_s + evidence;
    if (overall.isBetter())
        return u"The new model is better on the whole, but worse on editorial quality. "_s + evidence;
    return (overall.isWorse() ? u"The new model is worse. "_s : u"The new model is not clearly better. "_s)
           + evidence;
}

Report::Section Comparison::section() const
{
    Report::Section section{
        u"Old and new, on held-out articles"_s,
        u"The error is the RMSE against each article's mean rating, in points. The interval is the 95% "
        u"paired bootstrap "
        "interval of its drop: where that lies above 0, the new model is better."_s,
        {u"measure"_s, u"old error"_s, u"new error"_s, u"drop"_s, u"from"_s, u"to"_s, u"new model is"_s}};
    Chart chart{.title = u"How far the error has dropped"_s,
                .xLabel = u"Measure"_s,
                .yLabel = u"Drop in error (points)"_s,
                .axis = Chart::Axis::Categories};
    Chart::Series drops{u"Drop in error"_s, Chart::Mark::Points};
    const auto add = [&](const QString &name, const Errors &errors) {
        section.rows += comparisonRow(name, errors);
        drops.add(static_cast<double>(chart.categories.size()), errors.drop.value, errors.drop.low,
                  errors.drop.high);
        chart.categories += name;
    };
    add(u"All measures"_s, overall);
    for (const MeasureInfo &measure : measures())
        add(measure.name, byMeasure[measure.id]);
    chart.series = {drops};
    section.charts = {chart};
    return section;
}

QJsonObject Comparison::figures() const
{
    QJsonObject each;
    for (const MeasureInfo &measure : measures())
        each[measure.key] = errorsJson(byMeasure[measure.id]);
    return {{u"held_out"_s, articles},
            {u"better"_s, isImprovement()},
            {u"overall"_s, errorsJson(overall)},
            {u"measures"_s, each}};
}

} // namespace copydesk
