#include "core/ratings/raters.h"

#include "core/error.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QStringList allRaterNames(Database &database)
{
    return database.strings("SELECT rater FROM ratings UNION SELECT rater FROM assignments UNION SELECT name "
                            "FROM excluded_raters");
}

} // namespace

std::vector<Rater> raters(Database &database)
{
    return database.collect(
        [](const Cursor &row) {
            return Rater{row.text(0), row.integer(1), row.integer(2), row.integer(3), row.integer(4) != 0};
        },
        "SELECT rater, sum(state = 'rated'), sum(state = 'skipped'), sum(state = 'waiting'), rater IN "
        "excluded_raters FROM ("
        "SELECT rater, iif(skip_reason = '', 'rated', 'skipped') AS state FROM latest_ratings "
        "UNION ALL SELECT rater, 'waiting' FROM open_assignments UNION ALL SELECT name, '' FROM "
        "excluded_raters) "
        "GROUP BY rater ORDER BY rater COLLATE NOCASE");
}

Report::Section ratersTable(const std::vector<Rater> &raters)
{
    Report::Section table{u"Raters"_s, {}, {u"Rater"_s, u"Rated"_s, u"Skipped"_s, u"Waiting"_s, u"State"_s}};
    for (const Rater &rater : raters)
        table.rows += Cells{rater.name, Cell::count(rater.rated), Cell::count(rater.skipped),
                            Cell::count(rater.waiting), rater.isExcluded ? u"excluded"_s : u"counted"_s};
    return table;
}

RaterNames::RaterNames(Database &database)
    : m_known(allRaterNames(database))
{
}

QString RaterNames::resolve(const QString &typed)
{
    QString name = typed.simplified().normalized(QString::NormalizationForm_C);
    if (name.isEmpty() || m_known.contains(name))
        return name;
    const auto alike = std::ranges::find_if(std::as_const(m_known), [&](const QString &known) {
        return known.compare(name, Qt::CaseInsensitive) == 0;
    });
    return alike != m_known.cend() ? *alike : m_known.emplace_back(name);
}

QString deskRater(Database &database)
{
    return database.setting(u"rater"_s);
}

void setDeskRater(Database &database, const QString &name)
{
    database.setSetting(u"rater"_s, RaterNames(database).resolve(name));
}

QString knownRater(Database &database, const QString &typed)
{
    QString name = RaterNames(database).resolve(typed);
    if (!allRaterNames(database).contains(name))
        throw Error(u"This library has no rater called “%1”. See: raters"_s.arg(typed));
    return name;
}

void setExcluded(Database &database, const QString &name, bool isExcluded)
{
    database.run(isExcluded ? "REPLACE INTO excluded_raters VALUES (?)"
                            : "DELETE FROM excluded_raters WHERE name = ?",
                 knownRater(database, name));
}

qint64 releaseAssignments(Database &database, const QString &name)
{
    return database.run(
        "DELETE FROM assignments WHERE key IN (SELECT key FROM open_assignments WHERE rater = ?)",
        knownRater(database, name));
}

} // namespace copydesk
