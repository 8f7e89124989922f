#include "core/importing/impression_cells.h"

#include "core/assessment/phrasing.h"
#include "core/digest.h"
#include "core/error.h"
#include "core/importing/article_store.h"
#include "core/text/article.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

double secondsPerLogUnit(const QString &unit, const QString &columnName)
{
    static const QRegularExpression milliseconds(uR"((ms|msec|milliseconds)\W*$)"_s);
    static const QRegularExpression minutes(uR"((mins?|minutes)\W*$)"_s);
    const QString said = unit.isEmpty() ? columnName.toLower() : unit;
    if (said.contains(milliseconds))
        return 0.001;
    return said.contains(minutes) ? 60 : 1;
}

} // namespace

LogCells::LogCells(ImportRun &run, LogLayout layout)
    : m_run(run)
{
    learnStyles(layout);
    if (!run.options().isPreview)
        m_pseudonyms.emplace(run.database());
}

void LogCells::learnStyles(LogLayout layout)
{
    constexpr int SampleRows = 2000;
    Table table = openLog(m_run.source(), layout);
    table.choose(m_run.choices());
    m_numbers = NumberStyle(table.about().delimiter);
    m_secondsPerUnit = secondsPerLogUnit(m_run.options().unit, table.nameOf(u"seconds"_s));
    DateOrder order = m_run.options().dates;
    if (layout != LogLayout::Plain && layout != LogLayout::EbNerd && order == DateOrder::Unknown)
        order = DateOrder::MonthFirst; // As Microsoft's logs have it.
    m_dates = DateStyle(order, table.about().countsDaysFrom1904);

    const std::size_t time = table.indexOf(u"time"_s);
    while ((table.number() < SampleRows || m_dates.isAmbiguous()) && table.next()) {
        m_dates.learnFrom(table.cell(time));
        if (layout == LogLayout::Plain)
            m_numbers.learnFrom(table.cell(table.indexOf(u"seconds"_s)));
        m_run.reportProgress(table);
    }
    m_dates.requireCertainty(m_run.source());
}

qint32 LogCells::article(std::string_view id, std::string_view headline)
{
    id = trimmed(id);
    const auto [entry, isNew] = m_articles.try_emplace(digestOf(id));
    if (isNew) {
        entry->second = lookUp(textOf(id), headline);
        if (entry->second == 0 && m_unknownArticles++ == 0)
            m_firstUnknown = textOf(id).left(60);
    }
    m_unknownMentions += entry->second == 0 ? 1 : 0;
    return entry->second;
}

qint32 LogCells::lookUp(const QString &id, std::string_view headline)
{
    Database &database = m_run.database();
    qint64 key = articleWithId(database, id);
    if (key == 0 && id.contains(u'/'))
        key = articleAt(database, id);
    const QString title = textOf(trimmed(headline));
    if (key == 0 && m_run.options().createsArticles && !id.isEmpty() && !title.isEmpty()
        && !isTooLong(title)) {
        if (m_run.options().isPreview)
            return -1;
        database.transact(
            [&] { key = storeArticle(database, PreparedArticle::of({id, title}), m_run.key()).article; });
    }
    return static_cast<qint32>(key);
}

qint64 LogCells::reader(std::string_view id)
{
    // A pseudonym costs more than the rest of a row, and an impression's rows usually come together.
    if (m_pseudonyms && id != m_lastReader) {
        m_lastReader = id;
        m_lastPseudonym = m_pseudonyms->of(trimmed(id));
    }
    return m_lastPseudonym;
}

float LogCells::seconds(std::string_view cell)
{
    constexpr double Day = 86'400;
    const std::optional<double> number = m_numbers.number(cell);
    if (number && *number >= 0)
        return static_cast<float>(std::min(*number * m_secondsPerUnit, Day));
    m_badSeconds += trimmed(cell).empty() || cell == "nan" ? 0 : 1;
    return NAN;
}

std::optional<bool> LogCells::isClicked(std::string_view cell) const
{
    if (const std::optional<double> number = m_numbers.number(cell))
        return *number > 0;
    static const QStringList yes{u"true"_s, u"t"_s, u"yes"_s, u"y"_s};
    static const QStringList no{u"false"_s, u"f"_s, u"no"_s, u"n"_s, u""_s};
    const QString word = textOf(trimmed(cell)).toLower();
    return yes.contains(word) || no.contains(word) ? std::optional(yes.contains(word)) : std::nullopt;
}

void LogCells::reportWhatWasLeftOut() const
{
    if (m_unknownArticles > 0 && m_unknownArticles == std::ssize(m_articles))
        throw Error(
            u"The library has none of the articles in %1, such as “%2”. Import the articles first, with the ids that the log uses."_s
                .arg(m_run.source(), m_firstUnknown));
    if (m_unknownArticles > 0)
        m_run.notice(
            u"Left out: %1 of %2 that the library lacks, such as “%3”. To add them, import those articles and then this file again."_s
                .arg(countText(m_unknownMentions, u"mention"_s, u"mentions"_s),
                     countText(m_unknownArticles, u"unknown article"_s, u"unknown articles"_s),
                     m_firstUnknown));
    if (m_badSeconds > 0)
        m_run.notice(u"Left out: %1 that could not be read."_s.arg(
            countText(m_badSeconds, u"reading time"_s, u"reading times"_s)));
}

} // namespace copydesk
