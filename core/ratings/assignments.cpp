#include "core/ratings/assignments.h"

#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/ratings/raters.h"
#include "core/ratings/team_file.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Keeps count of who has been given what, and with whom.
class Dealer
{
public:
    explicit Dealer(QStringList raters)
        : m_raters(std::move(raters))
    {
    }

    /// One more rater for an article, or nothing if none is free.
    QString deal(const QStringList &readers, const QStringList &barred)
    {
        QStringList free = m_raters;
        free.removeIf(
            [&](const QString &rater) { return readers.contains(rater) || barred.contains(rater); });
        if (free.isEmpty())
            return {};
        QString chosen = std::ranges::min(free, {}, [&](const QString &rater) {
            int inCommon = 0;
            for (const QString &reader : readers)
                inCommon += m_inCommon.value(std::minmax(rater, reader));
            return std::pair(m_dealt.value(rater), inCommon);
        });
        ++m_dealt[chosen];
        for (const QString &reader : readers)
            ++m_inCommon[std::minmax(chosen, reader)];
        return chosen;
    }

    int dealtTo(const QString &rater) const { return m_dealt.value(rater); }

private:
    QStringList m_raters;
    QHash<QString, int> m_dealt;
    QMap<std::pair<QString, QString>, int> m_inCommon;
};

void dealText(Database &database, Dealer &dealer, qint64 text, int wanted)
{
    QStringList readers;
    QStringList barred;
    for (Cursor row = database.query("WITH wanted AS (SELECT article FROM texts WHERE key = ?) "
                                     "SELECT rater, skip_reason = '' AND rater NOT IN excluded_raters FROM "
                                     "latest_ratings WHERE article = (SELECT * FROM wanted) "
                                     "UNION SELECT rater, rater NOT IN excluded_raters FROM open_assignments "
                                     "WHERE article = (SELECT * FROM wanted)",
                                     text);
         row.next();)
        (row.integer(1) != 0 ? readers : barred) += row.text(0);
    while (readers.size() < wanted) {
        const QString rater = dealer.deal(readers, barred);
        if (rater.isEmpty())
            return;
        addAssignment(database, text, rater);
        readers += rater;
    }
}

QStringList teamOf(Database &database, const QStringList &typedNames)
{
    RaterNames names(database);
    QStringList team;
    for (const QString &typed : typedNames)
        team += names.resolve(typed);
    team.removeAll(QString());
    team.removeDuplicates();
    if (team.isEmpty())
        throw Error(u"Name at least one rater."_s);
    for (const Rater &rater : raters(database)) {
        if (rater.isExcluded && team.contains(rater.name))
            throw Error(u"%1 is excluded. Restore them before assigning them anything."_s.arg(rater.name));
    }
    return team;
}

/// Safe on any disk, and unlike those that are taken.
QString assignmentFileName(const QString &rater, const QStringList &taken)
{
    constexpr int LongestStem = 60;
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N}]+)"_s);
    const QString stem = rater.left(LongestStem).replace(unsafe, u"-"_s);
    QString name = stem + TeamFile::AssignmentSuffix;
    for (int copy = 2; taken.contains(name, Qt::CaseInsensitive); ++copy)
        name = u"%1-%2%3"_s.arg(stem, QString::number(copy), TeamFile::AssignmentSuffix);
    return name;
}

Report writeAssignmentFiles(Database &database, const QStringList &team, const Dealer &dealer,
                            const QString &folder)
{
    Report::Section table{u"Assignments"_s, {}, {u"Rater"_s, u"New"_s, u"Waiting"_s, u"File"_s}};
    QStringList names;
    QJsonObject files;
    qint64 dealt = 0;
    for (const QString &rater : team) {
        const TeamFile file = TeamFile::assignmentFor(database, rater);
        if (file.items.empty())
            continue;
        names += assignmentFileName(rater, names);
        const QString path = QDir(folder).filePath(names.last());
        writeFile(path, file.bytes());
        table.rows +=
            Cells{rater, Cell::count(dealer.dealtTo(rater)), Cell::count(std::ssize(file.items)), path};
        files[rater] = path;
        dealt += dealer.dealtTo(rater);
    }
    if (database.integer("SELECT 1 FROM articles") == 0)
        throw Error(u"The library holds no articles to assign. Import some first."_s);
    if (names.isEmpty())
        throw Error(
            u"There is nothing to assign: every article of the protocol's lengths has its raters. Import more, or widen the lengths."_s);
    return {u"Assigned %1, and wrote %2 to %3."_s.arg(countText(dealt, u"rating"_s, u"ratings"_s),
                                                      countText(names.size(), u"file"_s, u"files"_s), folder),
            {table},
            {{u"assigned"_s, dealt}, {u"files"_s, files}}};
}

} // namespace

Report assignTexts(Database &database, const AssignmentPlan &plan)
{
    const QStringList team = teamOf(database, plan.raters);
    const int ratersWhenShared = RatingProtocol::of(database).ratersPerArticle;
    Dealer dealer(team);
    Report report;
    database.transact([&] {
        // The shared articles come first, so that agreement can be measured early.
        const auto shared = std::lround(static_cast<double>(plan.texts.size()) * plan.overlap);
        for (qint64 position = 0; const qint64 text : plan.texts)
            dealText(database, dealer, text, position++ < shared ? ratersWhenShared : 1);
        report = writeAssignmentFiles(database, team, dealer, plan.folder);
    });
    return report;
}

bool addAssignment(Database &database, qint64 text, const QString &rater, std::optional<qint64> import)
{
    return database.run("INSERT OR IGNORE INTO assignments (import, text, rater) VALUES (?, ?, ?)", import,
                        text, rater)
           > 0;
}

qint64 textWithId(Database &database, const QString &id)
{
    return database.integer("SELECT text FROM articles WHERE id = ?", id);
}

} // namespace copydesk
