#include "core/importing/dwell_layout.h"

#include "core/dwell/observed_dwell.h"
#include "core/error.h"
#include "core/importing/dwell_columns.h"
#include "core/importing/import_run.h"
#include "core/statistics/statistics.h"

#include <QDateTime>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using enum DwellColumn::Index;

/// The first rows of a table, a cell for each DwellColumn.
using DwellSample = std::vector<std::vector<std::string>>;

QString nameAt(const Table &table, DwellColumn::Index column)
{
    return table.nameOf(table.columns().at(column).key);
}

bool hasAt(const Table &table, DwellColumn::Index column)
{
    return !nameAt(table, column).isEmpty();
}

DwellSample dwellSampleOf(Table &table)
{
    constexpr std::size_t MostRows = 2000;
    constexpr std::size_t LongestCell = 2000;
    DwellSample sample;
    while (sample.size() < MostRows && table.next()) {
        if (!table.problem().isEmpty())
            continue;
        auto &cells = sample.emplace_back();
        for (std::size_t column = 0; column < table.columns().size(); ++column)
            cells.emplace_back(trimmed(table.cell(column).substr(0, LongestCell)));
    }
    return sample;
}

/// Choices that a name alone does not settle.
ColumnChoices dwellGuesses(Table table)
{
    table.next(); // JSON shows its names only as it is read.
    const QStringList &names = table.about().names;
    if (names.contains(u"next_read_time") && names.contains(u"article_ids_clicked"))
        return {{u"article_id"_s, u"article_ids_clicked"_s}, {u"seconds"_s, u"next_read_time"_s}};

    ColumnChoices guesses;
    // In a log, a bare "id" numbers the rows, and might be an article's by chance.
    if (wordsOfName(nameAt(table, Id)) == u"id" && hasAt(table, Url) && !hasAt(table, Views))
        guesses[u"article_id"_s] = QString();
    // "Time" is a visit's length only if nothing else is.
    const auto time = std::ranges::find(names, u"time"_s, wordsOfName);
    if (time != names.end()) {
        const bool hasLength = std::ranges::any_of(std::array{Time, Average, PerUser, Total, Bin},
                                                   [&](auto column) { return hasAt(table, column); });
        if (!hasLength || !hasAt(table, Date))
            guesses[hasLength ? u"date"_s : u"seconds"_s] = *time;
    }
    return guesses;
}

DwellColumn::Index timeColumnOf(const Table &table, const ImportRun &run)
{
    const bool hasViews = hasAt(table, Views) || hasAt(table, Count);
    const auto order = hasViews ? std::array{Bin, Total, Average, PerUser, Time}
                                : std::array{Bin, Time, Average, PerUser, Total};
    const auto isAmong = [&](const ColumnChoices &choices) {
        return [&table, &choices](auto column) {
            return !choices.value(table.columns().at(column).key).isEmpty();
        };
    };
    const auto *found = std::ranges::find_if(order, isAmong(run.options().columns));
    if (found == order.end())
        found = std::ranges::find_if(order, isAmong(run.choices()));
    if (found == order.end())
        found = std::ranges::find_if(order, [&](auto column) { return hasAt(table, column); });

    const QString names = table.about().names.join(u", ").left(300);
    if (found == order.end())
        throw Error(
            u"%1 has no column of reading times. Name it with --column seconds=NAME, average=NAME or total=NAME. It has: %2."_s
                .arg(run.source(), names));
    if (!hasAt(table, Id) && !hasAt(table, Url) && !hasAt(table, Title) && !hasAt(table, Body))
        throw Error(
            u"%1 has no column that says which story a row is about. Name it with --column article_id=NAME, url=NAME or title=NAME. It has: %2."_s
                .arg(run.source(), names));
    return *found;
}

/// How many different values the columns take together.
qsizetype distinctIn(const DwellSample &sample, std::initializer_list<DwellColumn::Index> columns)
{
    std::set<std::string> values;
    for (const auto &row : sample) {
        std::string value;
        for (const auto column : columns)
            value.append(row[column]).push_back('\0');
        values.insert(std::move(value));
    }
    return std::ssize(values);
}

/// The column's plain numbers above zero, each divided by its row's views if that is asked for.
std::vector<double> numbersIn(const DwellSample &sample, const DwellLayout &layout, bool isPerView)
{
    std::vector<double> numbers;
    for (const auto &row : sample) {
        const double views =
            isPerView ? layout.numbers.count(row[row[Views].empty() ? Count : Views]).value_or(0) : 1;
        for (const std::string_view item : layout.hasLists
                                               ? itemsOfList(row[layout.time])
                                               : std::vector<std::string_view>{row[layout.time]}) {
            if (const double number = layout.numbers.number(item).value_or(0); number > 0 && views > 0)
                numbers.push_back(number / views);
        }
    }
    return numbers;
}

/// A total rises with the views, so that dividing by them evens it out.
bool looksLikeTotals(const DwellSample &sample, const DwellLayout &layout)
{
    const auto spreadOf = [](const std::vector<double> &numbers) {
        return quantile(numbers, 0.9) / quantile(numbers, 0.1);
    };
    const auto perView = numbersIn(sample, layout, true);
    const auto plain = numbersIn(sample, layout, false);
    return quantile(perView, 0.5) >= 2 && (spreadOf(perView) < spreadOf(plain) || quantile(plain, 0.5) > 1800)
           && quantile(plain, 0.9) > 600;
}

/// Short times, several for each reader and story.
bool looksLikeBeats(const DwellSample &sample, const DwellLayout &layout)
{
    constexpr double LongestBeat = 30;
    return quantile(numbersIn(sample, layout, false), 1) <= LongestBeat
           && 2 * distinctIn(sample, {Id, Url, Title, Reader}) <= std::ssize(sample);
}

void settleKind(DwellLayout &layout, const Table &table, const DwellSample &sample, const QString &path)
{
    static const QRegularExpression beatName(
        uR"(\b(inc|increment|delta|heartbeat|beat|ping|cumulative)\b|engagement time msec)"_s);
    static const QRegularExpression listName(uR"(fixed|clicked|clicknews)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const bool hasLists =
        nameAt(table, Id).contains(listName) || std::ranges::any_of(sample, [](const auto &row) {
            return row[Id].find('\n') != std::string::npos;
        });
    const QString name = wordsOfName(nameAt(table, layout.time));
    const bool isOfOneView = layout.time == Time || (layout.time == Total && !hasAt(table, Count));

    layout.isTotal = layout.time == Total;
    if (layout.time == Bin) {
        layout.kind = DwellKind::Histograms;
    } else if (!isOfOneView || hasAt(table, Views)) {
        layout.kind = DwellKind::Averages;
        layout.isTotal =
            layout.isTotal
            || (layout.time == Time && !name.contains(u"time on page") && looksLikeTotals(sample, layout));
    } else if (hasLists) {
        layout.hasLists = true;
    } else if (hasAt(table, View)
               || (hasAt(table, Reader) && (name.contains(beatName) || looksLikeBeats(sample, layout)))) {
        layout.kind = DwellKind::Heartbeats;
    } else if (layout.isTotal && !hasAt(table, Reader)) {
        throw Error(
            u"%1 has totals in “%2”, and no views to divide them by. Name those with --column views=NAME or, if each row is one visit, add --column \"seconds=%2\"."_s
                .arg(path, nameAt(table, Total)));
    }

    if (name.contains(u"engag") || name.contains(u"attention") || name.startsWith(u"active")
        || name == u"avg minutes")
        layout.measure = EngagedTime;
    else if (name.contains(u"time on page") || name.contains(u"timeonpage"))
        layout.measure = TimeOnPage;
}

void settleDates(DwellLayout &layout, const DwellSample &sample, const ImportRun &run)
{
    const bool isSummed = layout.kind == DwellKind::Averages || layout.kind == DwellKind::Histograms;
    if (isSummed && std::ranges::any_of(sample, [](const auto &row) { return !row[Date].empty(); })) {
        // With one row for each story and many dates, those are dates of publication.
        const qsizetype stories = distinctIn(sample, {Id, Url, Title});
        layout.hasDailyRows =
            distinctIn(sample, {Date}) == 1 || distinctIn(sample, {Id, Url, Title, Date}) > stories;
    }
    layout.datesItsStories =
        std::ranges::any_of(sample, [](const auto &row) { return !row[Published].empty(); });

    for (const auto &row : sample) {
        layout.dates.learnFrom(row[Published]);
        layout.dates.learnFrom(isSummed ? std::string_view(row[Date]) : "");
    }
    if (layout.hasDailyRows || run.options().createsArticles)
        layout.dates.requireCertainty(run.source());
}

/// The days from the first date in the text to the second, as Google's comments and Parse.ly's file names
/// give them.
std::optional<DwellPeriod> periodNamedIn(const QString &text)
{
    static const QRegularExpression day(
        uR"((?<!\d)(?:20\d\d-?\d\d-?\d\d|[A-Z][a-z]{2}-\d\d-20\d\d)(?!\d))"_s);
    std::vector<qint64> days;
    for (auto matches = day.globalMatch(text); matches.hasNext();) {
        if (const auto moment = DateStyle().moment(matches.next().captured().toStdString()))
            days.push_back(*moment);
    }
    if (days.size() < 2 || days[1] < days[0])
        return std::nullopt;
    return DwellPeriod{days[0], days[1] + DwellPeriod::Day};
}

QString siteSuffixOf(const DwellSample &sample)
{
    static const QRegularExpression suffix(uR"( [|–—·•-] (?:(?! [|–—·•-] ).)+\z)"_s);
    QSet<QString> titles;
    for (const auto &row : sample)
        titles += textOf(row[Title]);
    titles.remove({});
    QHash<QString, qsizetype> counts;
    for (const QString &title : std::as_const(titles))
        ++counts[suffix.match(title).captured()];
    counts.remove({});
    const auto commonest = std::ranges::max_element(std::as_const(counts));
    return commonest != counts.cend() && *commonest > 1 && 3 * *commonest > titles.size() ? commonest.key()
                                                                                          : QString();
}

} // namespace

DwellLayout DwellLayout::of(ImportRun &run)
{
    Table shown(run.source(), dwellColumns());
    run.chooseColumns(shown, dwellGuesses(Table(run.source(), dwellColumns())));

    DwellLayout layout;
    layout.columns = run.choices();
    layout.dates = DateStyle(run.options().dates, shown.about().countsDaysFrom1904);
    Table table = layout.open(run.source());
    const DwellSample sample = dwellSampleOf(table);
    layout.time = timeColumnOf(table, run);
    for (const auto other : {Time, Average, PerUser, Total, Bin}) {
        if (other != layout.time)
            run.passOver(table.columns().at(other).key);
    }
    layout.numbers = NumberStyle(table.about().delimiter);
    for (const auto &row : sample)
        layout.numbers.learnFrom(row[layout.time]);

    settleKind(layout, table, sample, run.source());
    settleDates(layout, sample, run);
    if (layout.kind != DwellKind::Histograms)
        layout.times =
            TimeStyle::of(layout.numbers, nameAt(table, layout.time),
                          numbersIn(sample, layout, layout.isTotal && layout.kind == DwellKind::Averages),
                          run.options().unit, run.source());
    layout.period = periodNamedIn(table.about().preamble.join(u' '));
    if (!layout.period)
        layout.period = periodNamedIn(QFileInfo(run.source()).fileName());
    layout.siteSuffix = siteSuffixOf(sample);
    return layout;
}

Table DwellLayout::open(const QString &path) const
{
    Table table(path, dwellColumns());
    table.choose(columns);
    return table;
}

QString DwellLayout::description(const Table &table) const
{
    constexpr std::array Kinds{"single visits"_L1, "heartbeats"_L1, "histograms"_L1, "averages"_L1};
    QString text =
        kind == DwellKind::Averages && isTotal ? "totals"_L1 : Kinds.at(static_cast<std::size_t>(kind));
    if (!measure.isEmpty())
        text += u" of "_s + measure;
    if (kind == DwellKind::Histograms)
        return text;
    text += u", from “%1” in %2"_s.arg(nameAt(table, time), times.unitName());
    if (kind == DwellKind::Heartbeats)
        return text
               + (isTotal ? u", at their highest in each page view"_s : u", summed for each page view"_s);
    return time == PerUser && hasAt(table, Users) && hasAt(table, Views)
               ? text + u", turned from per user to per view"_s
               : text;
}

std::vector<std::string_view> itemsOfList(std::string_view cell)
{
    constexpr std::string_view PensTab = "#TAB#";
    const bool hasLines = cell.find('\n') != std::string_view::npos;
    const bool hasTabs = !hasLines && cell.find(PensTab) != std::string_view::npos;
    std::vector<std::string_view> items;
    while (!cell.empty()) {
        const std::size_t end = std::min(
            hasTabs ? cell.find(PensTab) : cell.find_first_of(hasLines ? "\n" : " ,[]'\""), cell.size());
        if (end > 0)
            items.push_back(trimmed(cell.substr(0, end)));
        cell.remove_prefix(std::min(end + (hasTabs ? PensTab.size() : 1), cell.size()));
    }
    return items;
}

} // namespace copydesk
