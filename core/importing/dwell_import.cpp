#include "core/importing/dwell_import.h"

#include "core/assessment/phrasing.h"
#include "core/importing/dwell_rows.h"
#include "core/importing/dwell_store.h"

#include <QFileInfo>
#include <QLocale>
#include <QRandomGenerator>

#include <limits>
#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The library's own, so that a stamp cannot be compared with any made elsewhere.
qint64 stampSalt(Database &database)
{
    const QString name = u"dwell_salt"_s;
    database.transact([&] {
        if (database.setting(name).isEmpty())
            database.setSetting(name, QString::number(QRandomGenerator::system()->generate()));
    });
    return database.setting(name).toLongLong();
}

QString rowsText(qint64 count)
{
    return countText(count, u"row"_s, u"rows"_s);
}

/// "Matched 90 of 100 rows (90%): 60 by URL, 30 by headline."
QString matchText(const DwellRows::Counts &counts)
{
    constexpr std::array Ways{"by id"_L1, "by URL"_L1, "by headline"_L1, "to new articles"_L1};
    const QLocale english(QLocale::English);
    QStringList ways;
    qint64 matched = 0;
    for (std::size_t way = 0; way < Ways.size(); ++way) {
        matched += counts.byMatch.at(way);
        if (counts.byMatch.at(way) > 0)
            ways += english.toString(counts.byMatch.at(way)) + u' ' + Ways.at(way);
    }
    const qint64 all = matched + counts.of(DwellMatch::None);
    // Rounded down, so that 100% means all.
    return u"Matched %1 of %2 (%3%)%4."_s.arg(english.toString(matched), rowsText(all),
                                              QString::number(100 * matched / std::max<qint64>(all, 1)),
                                              ways.isEmpty() ? QString() : u": "_s + ways.join(u", "));
}

QString unmatchedText(const QHash<QString, double> &visitsByName, bool couldCreate)
{
    constexpr qsizetype MostShown = 8;
    QStringList names = visitsByName.keys();
    std::ranges::sort(names, {}, [&](const QString &name) { return std::pair(-visitsByName[name], name); });
    return u"Unmatched, most visited first: %1%2. Import those articles%3, and then this file again."_s.arg(
        names.mid(0, MostShown).join(u", "), names.size() > MostShown ? u" and more"_s : QString(),
        couldCreate ? u" or create them from this export (--create-articles)"_s : QString());
}

void tellOfRows(ImportRun &run, const Table &table, const DwellRows::Counts &counts)
{
    const QString file = QFileInfo(run.source()).fileName();
    const bool hasText = table.has(u"title"_s) || table.has(u"body"_s);
    run.notice((run.options().isPreview ? u"In the first rows: "_s : file + u": "_s) + matchText(counts));
    if (!counts.unmatched.isEmpty())
        run.notice(unmatchedText(counts.unmatched, hasText && !run.options().createsArticles));
    if (run.options().createsArticles && !hasText)
        run.notice(u"%1 has neither headlines nor text, so no article can be created from it."_s.arg(file));

    QStringList skipped;
    for (const auto &[count, what] :
         {std::pair(counts.of(DwellMatch::Unnamed), "of totals, or with no page"_L1),
          {counts.of(DwellMatch::NoArticle), "of home and section pages"_L1},
          {counts.unmeasured, "with no measured time"_L1},
          {counts.belowTable, "of a second table"_L1}}) {
        run.outcome().skipped += count;
        if (count > 0)
            skipped += rowsText(count) + u' ' + what;
    }
    if (!skipped.isEmpty())
        run.notice(u"Skipped: %1."_s.arg(skipped.join(u"; ")));
    for (const QString &text : table.about().notices)
        run.notice(text);
}

} // namespace

void importDwell(ImportRun &run)
{
    constexpr qint64 PreviewedRows = 2000;
    const bool isPreview = run.options().isPreview;

    DwellLayout layout = DwellLayout::of(run);
    Table table = layout.open(run.source());
    DwellStories stories(run.database(), layout, run.options().createsArticles);
    DwellRows rows(run, layout, stories, isPreview ? 0 : stampSalt(run.database()));
    rows.read(table, isPreview ? PreviewedRows : std::numeric_limits<qint64>::max());

    if (layout.kind == DwellKind::Heartbeats && !rows.sawHeartbeats() && !stories.matched().empty())
        layout.kind = DwellKind::Visits;
    run.notice(u"%1 holds %2."_s.arg(QFileInfo(run.source()).fileName(), layout.description(table)));
    if (layout.kind == DwellKind::Averages) {
        run.notice(u"An average gives only an approximate q, and no histogram."_s);
        if (!table.has(u"views"_s) && !table.has(u"count"_s) && !table.has(u"users"_s))
            run.notice(
                u"No column counts views, so each row counts as one: too few to rank by or learn from."_s);
    }
    tellOfRows(run, table, rows.counts());
    if (isPreview)
        return;

    if (const auto created = std::ranges::count_if(
            stories.matched(), [](const DwellStory &story) { return story.toCreate != nullptr; });
        created > 0)
        run.notice(u"Created %1 from %2."_s.arg(countText(created, u"article"_s, u"articles"_s),
                                                QFileInfo(run.source()).fileName()));
    storeDwell(run, stories.matched(), layout.measure);
}

} // namespace copydesk
