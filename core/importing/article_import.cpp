#include "core/importing/article_import.h"

#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/formats/article_files.h"
#include "core/importing/article_sieve.h"
#include "core/importing/read_ahead.h"
#include "core/text/words.h"
#include "core/web/plain_text.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// A body under a name of the newsroom's own is still the column that holds prose.
QString columnOfProse(Table table)
{
    constexpr int SampleRows = 50;
    constexpr int FewestWords = 40;
    QStringList taken;
    for (const Column &column : table.columns())
        taken += table.nameOf(column.key);
    std::vector<qint64> words(table.about().names.size());
    while (table.number() < SampleRows && table.next()) {
        const QStringList cells = table.allCells();
        for (qsizetype column = 0; column < std::ssize(words); ++column) {
            const bool isData = cells[column].startsWith(u'[') || cells[column].startsWith(u'{')
                                || cells[column].count(u',') > cells[column].count(u' ') / 3;
            words[column] +=
                isData || taken.contains(table.about().names[column]) ? 0 : countWords(cells[column]);
        }
    }
    const auto longest = std::ranges::max_element(words);
    return longest != words.end() && *longest > FewestWords * table.number()
               ? table.about().names[longest - words.begin()]
               : QString();
}

Table withColumnsChosen(Table table, ImportRun &run)
{
    ColumnChoices guesses;
    if (!table.has(u"body"_s) && isCollection(run.source())) {
        const QString prose = columnOfProse(openArticles(run.source()));
        if (!prose.isEmpty() || table.has(u"title"_s))
            guesses[u"body"_s] = prose;
    }
    run.chooseColumns(table, guesses);

    if (!table.has(u"title"_s) && !table.has(u"body"_s))
        throw Error(u"%1 has neither headlines nor text. It has: %2."_s.arg(
            run.source(), table.about().names.join(u", ").left(300)));
    if (!table.has(u"body"_s))
        run.notice(
            u"No column holds the stories' text, so only headlines are scored. Name it with --column body=NAME."_s);
    else if (guesses.value(u"body"_s) == table.nameOf(u"body"_s))
        run.notice(u"The column “%1” is taken as the body."_s.arg(table.nameOf(u"body"_s)));
    if (!table.has(u"title"_s))
        run.notice(
            u"No column holds headlines, so descriptiveness and attractiveness are not scored. Name it with --column title=NAME."_s);
    return table;
}

/// Reads on for as long as the dates could be either way round.
DateStyle settledDateStyle(ImportRun &run, DateStyle style)
{
    Table table = openArticles(run.source());
    table.choose(run.choices());
    for (const std::size_t date = table.indexOf(u"date"_s); style.isAmbiguous() && table.next();
         run.reportProgress(table))
        style.learnFrom(table.cell(date));
    style.requireCertainty(run.source());
    return style;
}

/// Every batch touches most of the indices, so the cache should hold them, up to those of a million articles.
void makeRoomForIndices(Database &database)
{
    constexpr qint64 ArticlesInKilobyte = 8;
    const qint64 articles = std::min<qint64>(database.integer("SELECT max(key) FROM articles"), 1'000'000);
    database.runScript("PRAGMA cache_size = -" + QByteArray::number(35'000 + articles / ArticlesInKilobyte));
}

class ArticleReader
{
public:
    ArticleReader(ImportRun &run, Table table)
        : m_run(run)
        , m_table(withColumnsChosen(std::move(table), run))
        , m_dates(run.options().dates, m_table.about().countsDaysFrom1904)
    {
    }

    /// Empty at the end.
    std::vector<PreparedArticle> nextBatch()
    {
        // Storing a batch takes a few hundredths of a second.
        constexpr qsizetype MostBytes = 6'000'000;
        constexpr qsizetype MostArticles = 2000;
        std::vector<PreparedArticle> batch;
        for (qsizetype bytes = 0; bytes < MostBytes && std::ssize(batch) < MostArticles && m_table.next();) {
            m_run.reportProgress(m_table);
            if (const QString problem = take(batch); problem.isEmpty())
                bytes += batch.back().body.size();
            else
                m_run.reject(m_table, problem);
        }
        return batch;
    }

    void addNotices()
    {
        for (const QString &text : m_table.about().notices)
            m_run.notice(text);
        if (m_teasers > 0)
            m_run.notice(u"Marked as only a teaser, and so left off the quality lists: %1."_s.arg(
                countText(m_teasers, u"article"_s, u"articles"_s)));
        if (m_badDates > 0)
            m_run.notice(u"Left out: %1 that could not be read, such as “%2”."_s.arg(
                countText(m_badDates, u"date"_s, u"dates"_s), m_badDate));
    }

private:
    /// Returns why the row cannot be used, if it cannot.
    QString take(std::vector<PreparedArticle> &batch)
    {
        if (!m_table.problem().isEmpty())
            return m_table.problem();
        const auto line = [this](const QString &key) {
            return m_table[key].trimmed().replace(u'\n', u", "_s);
        };
        auto [rowId, title, body] = articleFromRow(m_table);
        IncomingArticle article{
            line(u"id"_s),     title,      body, false, line(u"url"_s), line(u"section"_s),
            line(u"author"_s), published()};
        if (QStringView(body).trimmed().isEmpty()) {
            article.body = plainTextOf(m_table[u"teaser"_s]).trimmed();
            article.isTeaser = !article.body.isEmpty();
        }
        if (title.isEmpty() && article.body.isEmpty())
            return u"it has neither a headline nor a body."_s;
        if (std::max(article.body.size(), title.size()) > MaxArticleCharacters)
            return tooLongReason();
        PreparedArticle prepared = PreparedArticle::of(std::move(article));
        if (prepared.words > MaxArticleWords)
            return tooLongReason();
        m_teasers += prepared.article.isTeaser ? 1 : 0;
        batch.push_back(std::move(prepared));
        return {};
    }

    std::optional<qint64> published()
    {
        const std::string_view cell = trimmed(m_table.cell(m_table.indexOf(u"date"_s)));
        m_dates.learnFrom(cell);
        if (m_dates.isAmbiguous())
            m_dates = settledDateStyle(m_run, m_dates);
        const auto moment = m_dates.moment(cell);
        if (!moment && !cell.empty() && m_badDates++ == 0)
            m_badDate = textOf(cell).left(40);
        return moment;
    }

    ImportRun &m_run;
    Table m_table;
    DateStyle m_dates;
    qint64 m_teasers = 0;
    qint64 m_badDates = 0;
    QString m_badDate;
};

void storeAllOf(ArticleReader &reader, ImportRun &run)
{
    constexpr int BatchesAhead = 12; // Enough to read on through a commit.
    constexpr std::chrono::milliseconds LongestIdleLock(100);
    ArticleSieve sieve(run.database());
    ImportOutcome &outcome = run.outcome();
    const std::array counts{&outcome.added, &outcome.updated, &outcome.duplicate};
    ReadAhead<PreparedArticle> batches(BatchesAhead, [&] { return reader.nextBatch(); });
    while (batches.hasMore()) {
        run.database().transactInTurns([&] {
            makeRoomForIndices(run.database());
            for (const StoredArticle::Change change : sieve.store(batches.take(), run.key()))
                ++*counts.at(static_cast<std::size_t>(change));
            return batches.hasMoreWithin(LongestIdleLock);
        });
    }
}

} // namespace

void importArticles(ImportRun &run)
{
    importArticlesFrom(run, openArticles(run.source(), run.progress()));
}

void importArticlesFrom(ImportRun &run, Table table)
{
    ArticleReader reader(run, std::move(table));
    if (run.options().isPreview) {
        if (isCollection(run.source()))
            ArticleReader(run, openArticles(run.source())).nextBatch();
        return;
    }
    storeAllOf(reader, run);
    reader.addNotices();
}

} // namespace copydesk
