#include "core/importing/rating_table_import.h"

#include "core/error.h"
#include "core/formats/rating_cells.h"
#include "core/importing/rating_merge.h"
#include "core/ratings/raters.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

Columns wideOrLongColumns()
{
    Columns columns = ratingColumns(Need::Optional);
    columns.push_back(
        {u"measure"_s,
         {u"aspect"_s, u"variable"_s, u"scale"_s, u"dimension"_s, u"criterion"_s, u"question"_s}});
    columns.push_back({u"rating"_s, {u"value"_s, u"score"_s, u"mark"_s}});
    return columns;
}

/// Gathers a table's rows by text.
class RatingRows
{
public:
    struct Row {
        QString rater;
        Marks marks;
    };

    RatingRows(ImportRun &run, const Table &table)
        : m_run(run)
        , m_names(run.database())
        , m_isLong(table.has(u"measure"_s) && table.has(u"rating"_s))
    {
        QStringList absent;
        for (const MeasureInfo &measure : measures()) {
            if (!m_isLong && !table.has(measure.key))
                absent += measure.key;
        }
        if (absent.size() == MeasureCount)
            throw Error(
                u"%1 has no column for any of the 15 measures, such as fluency or quality, and no pair of columns called measure and rating."_s
                    .arg(table.about().name));
        if (!absent.isEmpty())
            run.notice(u"It has no column for %1."_s.arg(absent.join(u", ")));
        if (!table.has(u"rater"_s)) {
            m_soleRater = QFileInfo(run.source()).baseName();
            run.notice(u"It has no rater column, so its rater is called “%1”."_s.arg(m_soleRater));
        }
    }

    /// Throws Error if the row is unusable.
    void add(const Table &row)
    {
        if (!row.problem().isEmpty())
            throw Error(row.problem());
        const QString rater = m_names.resolve(m_soleRater + row[u"rater"_s]);
        if (rater.isEmpty())
            throw Error(u"it names no rater."_s);
        if (m_isLong)
            addMark(row, rater);
        else
            addRating(row, rater);
    }

    std::vector<std::pair<qint64, std::vector<Row>>> byText() const { return {m_rows.begin(), m_rows.end()}; }

private:
    void addRating(const Table &row, const QString &rater)
    {
        const Marks marks = marksIn(row);
        std::vector<Row> &rows = m_rows[textOfRow(row)];
        if (std::ranges::count(rows, rater, &Row::rater) > 0)
            m_run.notice(
                u"A rater has more than one row for an article. The last counts, and the others are kept as history."_s);
        rows.push_back({rater, marks});
    }

    void addMark(const Table &row, const QString &rater)
    {
        const auto measure = measureNamed(row[u"measure"_s]);
        if (!measure)
            throw Error(u"“%1” is none of the 15 measures."_s.arg(row[u"measure"_s]));
        const Mark mark = markFrom(row[u"rating"_s], infoOf(*measure));
        std::vector<Row> &rows = m_rows[textOfRow(row)];
        const auto known = std::ranges::find(rows, rater, &Row::rater);
        (known != rows.end() ? *known : rows.emplace_back(Row{rater})).marks[*measure] = mark;
    }

    qint64 textOfRow(const Table &row)
    {
        Database &database = m_run.database();
        const QString id = row[u"article_id"_s].trimmed();
        qint64 &text = m_texts[id];
        if (text == 0)
            text = database.integer("SELECT text FROM articles WHERE key = ?", articleWithId(database, id));
        if (text == 0 && id.contains(u'/'))
            text = database.integer("SELECT text FROM articles WHERE key = ?", articleAt(database, id));
        if (text == 0)
            throw Error(u"no article has the id “%1”. Import the articles first."_s.arg(id));
        return text;
    }

    ImportRun &m_run;
    RaterNames m_names;
    bool m_isLong;
    QString m_soleRater;
    QHash<QString, qint64> m_texts;
    std::map<qint64, std::vector<Row>> m_rows;
};

} // namespace

void importRatingTable(ImportRun &run)
{
    if (run.options().isPreview) {
        Table firstRows(run.source(), wideOrLongColumns());
        run.chooseColumns(firstRows);
    }
    Table table(run.source(), wideOrLongColumns());
    run.chooseColumns(table);
    RatingRows rows(run, table);
    while (table.next()) {
        run.reportProgress(table);
        try {
            rows.add(table);
        } catch (const Error &fault) {
            run.reject(table, messageOf(fault));
        }
    }

    const auto texts = rows.byText();
    RatingMerge merge(run);
    merge.perform(texts.size(), [&](std::size_t position) {
        for (const RatingRows::Row &row : texts[position].second) {
            if (std::ranges::max(row.marks) > NoMark)
                merge.addUndated(texts[position].first, row.rater, row.marks);
            else // Such as a form that nobody has filled in.
                ++run.outcome().skipped;
        }
    });
}

} // namespace copydesk
