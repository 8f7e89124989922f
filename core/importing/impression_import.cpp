#include "core/importing/impression_import.h"

#include "core/assessment/phrasing.h"
#include "core/digest.h"
#include "core/importing/article_import.h"
#include "core/importing/impression_cells.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Each `take` returns why the row cannot be used, if it cannot.
class LogImport
{
public:
    LogImport(ImportRun &run, LogLayout layout)
        : m_run(run)
        , m_layout(layout)
        , m_table(openLog(run.source(), layout))
        , m_cells(run, layout)
    {
        m_table.choose(run.choices());
    }

    void readAll()
    {
        constexpr int PreviewRows = 200;
        while ((!m_run.options().isPreview || m_table.number() < PreviewRows) && m_table.next()) {
            m_run.reportProgress(m_table);
            if (const QString problem = takeRow(); !problem.isEmpty())
                m_run.reject(m_table, problem);
            // A plain table's rows may come in any order, so none of its impressions is whole before the end.
            if (m_layout != LogLayout::Plain && m_pending.size() + m_reads.size() >= Batch)
                store();
        }
        m_cells.reportWhatWasLeftOut();
        store();
        if (m_impressions > 0)
            m_run.notice(u"Read %1."_s.arg(countText(m_impressions, u"impression"_s, u"impressions"_s)));
        if (m_unrankable > 0)
            m_run.notice(u"Training and evaluation will skip %1 with no click or only clicks."_s.arg(
                countText(m_unrankable, u"impression"_s, u"impressions"_s)));
    }

private:
    static constexpr std::size_t Batch = 4000;

    struct Pending {
        LoggedImpression impression;
        qint64 rows = 0;
    };

    struct Read {
        qint64 reader = 0;
        qint64 at = 0;
        qint32 article = 0;
        float seconds = NAN;
        qint64 row = 0;
    };

    std::string_view cell(const QString &key) const
    {
        const std::size_t index = m_table.indexOf(key);
        return index < m_table.columns().size() ? m_table.cell(index) : std::string_view();
    }

    static std::string_view itemAt(const std::vector<std::string_view> &items, std::size_t index)
    {
        return index < items.size() ? items[index] : std::string_view();
    }

    QString takeRow()
    {
        if (!m_table.problem().isEmpty())
            return m_table.problem();
        if (trimmed(cell(u"user"_s)).empty())
            return u"it names no reader."_s;
        const qint64 reader = m_cells.reader(cell(u"user"_s));
        if (m_layout == LogLayout::EbNerdHistory)
            return takeReads(reader);
        const std::optional<qint64> shownAt = m_cells.moment(cell(u"time"_s));
        if (!shownAt)
            return u"“%1” is not a time."_s.arg(textOf(cell(u"time"_s)).left(40));
        const std::string_view id =
            trimmed(cell(m_layout == LogLayout::Pens ? u"clicked"_s : u"impression"_s));
        LoggedImpression impression{
            .id = id.empty() ? *shownAt : digestOf(id), .reader = reader, .shownAt = *shownAt};
        return m_layout == LogLayout::Plain ? takeOneArticle(impression) : takeLists(std::move(impression));
    }

    static void show(LoggedImpression &impression, qint32 article, bool isClicked, float seconds = NAN)
    {
        if (article == 0)
            return;
        if (std::ranges::count(impression.shown, article) == 0)
            impression.shown.push_back(article);
        if (isClicked && std::ranges::count(impression.clicked, article) == 0) {
            impression.clicked.push_back(article);
            impression.seconds.push_back(seconds);
        }
    }

    QString takeOneArticle(const LoggedImpression &opening)
    {
        const std::optional<bool> isClicked = m_cells.isClicked(cell(u"clicked"_s));
        if (!isClicked)
            return u"“%1” does not say whether it was clicked. Use 1 or 0."_s.arg(
                textOf(cell(u"clicked"_s)).left(40));
        const qint32 article = m_cells.article(cell(u"article"_s), cell(u"title"_s));
        if (article == 0)
            return u"the library has no article “%1”."_s.arg(textOf(cell(u"article"_s)).left(60));
        const auto [place, isNew] = m_places.try_emplace(opening.id ^ opening.reader, m_pending.size());
        if (isNew)
            m_pending.push_back({opening});
        auto &[impression, rows] = m_pending[place->second];
        // The last of its times, so that a click in a test period cannot pass for an earlier one.
        impression.shownAt = std::max(impression.shownAt, opening.shownAt);
        show(impression, article, *isClicked, *isClicked ? m_cells.seconds(cell(u"seconds"_s)) : NAN);
        ++rows;
        return {};
    }

    QString takeLists(LoggedImpression impression)
    {
        const auto clicked = itemsOf(cell(u"clicked"_s));
        const auto seconds = itemsOf(cell(u"seconds"_s));
        // EB-NeRD gives one time for all clicks, and it is not known whose it is.
        const bool hasSeconds = seconds.size() == clicked.size();
        for (std::size_t click = 0; click < clicked.size(); ++click)
            show(impression, m_cells.article(clicked[click]), true,
                 hasSeconds ? m_cells.seconds(seconds[click]) : NAN);
        const bool isMarked = m_layout == LogLayout::Mind;
        for (const std::string_view item : itemsOf(cell(u"shown"_s))) {
            if (isMarked && !item.ends_with("-0") && !item.ends_with("-1"))
                return u"“%1” does not end in -1 or -0, to say whether it was clicked."_s.arg(
                    textOf(item).left(40));
            show(impression, m_cells.article(isMarked ? item.substr(0, item.size() - 2) : item),
                 isMarked && item.back() == '1');
        }
        if (impression.shown.empty())
            return u"it shows no article that the library has."_s;
        takeHistory(impression);
        m_pending.push_back({std::move(impression), 1});
        return {};
    }

    void takeHistory(LoggedImpression &impression)
    {
        const auto history = itemsOf(cell(u"history"_s));
        const auto seconds = itemsOf(cell(u"history_seconds"_s));
        for (std::size_t index = 0; index < history.size(); ++index) {
            if (const qint32 article = m_cells.article(history[index]); article != 0) {
                impression.history.push_back(article);
                if (seconds.size() == history.size())
                    impression.historySeconds.push_back(m_cells.seconds(seconds[index]));
            }
        }
    }

    QString takeReads(qint64 reader)
    {
        const auto history = itemsOf(cell(u"history"_s));
        const auto times = itemsOf(cell(u"time"_s), /*mayHoldSpaces=*/true);
        const auto seconds = itemsOf(cell(u"history_seconds"_s));
        std::vector<Read> reads;
        for (std::size_t index = 0; index < history.size(); ++index) {
            const std::optional<qint64> at = m_cells.moment(itemAt(times, index));
            if (!at)
                return u"“%1” is not a time."_s.arg(textOf(itemAt(times, index)).left(40));
            if (const qint32 article = m_cells.article(history[index]); article != 0)
                reads.push_back(
                    {reader, *at, article, m_cells.seconds(itemAt(seconds, index)), m_table.number()});
        }
        m_reads.insert(m_reads.end(), reads.begin(), reads.end());
        m_run.outcome().skipped += reads.empty() ? 1 : 0;
        return {};
    }

    void store()
    {
        if (m_run.options().isPreview)
            return;
        for (std::size_t start = 0; start < m_pending.size(); start += Batch) {
            m_run.database().transact([&] {
                storeImpressions(
                    std::span(m_pending).subspan(start, std::min(Batch, m_pending.size() - start)));
            });
            if (m_layout == LogLayout::Plain)
                m_run.progress()(u"Storing impressions"_s, m_impressions, std::ssize(m_pending));
        }
        m_run.database().transact([this] { storeReads(); });
        m_pending.clear();
        m_reads.clear();
    }

    void storeImpressions(std::span<const Pending> batch)
    {
        ImportOutcome &outcome = m_run.outcome();
        const std::array counts{&outcome.added, &outcome.updated, &outcome.duplicate};
        for (const auto &[impression, rows] : batch) {
            *counts.at(
                static_cast<std::size_t>(storeImpression(m_run.database(), impression, m_run.key()))) += rows;
            ++m_impressions;
            m_unrankable += impression.clicked.size() % impression.shown.size() == 0 ? 1 : 0;
        }
    }

    /// A row counts as added if any of its reads is new.
    void storeReads()
    {
        std::unordered_map<qint64, bool> isRowNew;
        for (const Read &read : m_reads)
            isRowNew[read.row] |=
                m_run.database().run(
                    "INSERT INTO earlier_reads VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", read.reader,
                    read.at, read.article, m_run.key(), double{read.seconds})
                > 0;
        for (const auto &[row, isNew] : isRowNew)
            ++(isNew ? m_run.outcome().added : m_run.outcome().duplicate);
    }

    ImportRun &m_run;
    LogLayout m_layout;
    Table m_table;
    LogCells m_cells;
    std::vector<Pending> m_pending;
    std::unordered_map<qint64, std::size_t> m_places; ///< Among the pending, of a plain table's impressions.
    std::vector<Read> m_reads;
    qint64 m_impressions = 0;
    qint64 m_unrankable = 0;
};

} // namespace

void importImpressions(ImportRun &run)
{
    const LogLayout layout = logLayoutOf(run.source());
    if (layout == LogLayout::Articles) {
        run.notice(u"%1 holds articles, and is imported as such."_s.arg(run.source()));
        importArticles(run);
        return;
    }
    Table table = openLog(run.source(), layout);
    run.chooseColumns(table);
    LogImport(run, layout).readAll();
}

} // namespace copydesk
