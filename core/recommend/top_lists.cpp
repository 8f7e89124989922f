#include "core/recommend/top_lists.h"

#include "core/assessment/phrasing.h"
#include "core/digest.h"
#include "core/error.h"
#include "core/library/click_logs.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {

TopLists::TopLists(Database &database, ListRequest request, const ScoringSetup &setup,
                   const Progress &progress)
    : m_request(std::move(request))
    , m_progress(progress)
    , m_stored(StoredRecommender::active(database, setup.encoder().device))
{
    ClickLog log = ClickLog::load(database);
    const Catalogue catalogue = scoredCatalogue(database, setup, progress);
    chooseReaders(database, log, setup);
    chooseCandidates(log, catalogue, setup);
    const Recipe &recipe = m_stored.variant.recipe;
    m_articles =
        LogArticles::load(database, log, catalogue, setup.encoder(), recipe.settings.readsTokens, progress);
    m_quality =
        QualityEvidence(database, log, m_articles, EndOfTime).quality(m_stored.source, recipe.measure);
    const models::ArticleNumbers shown = articlesShownIn(log.impressions);
    m_stand = newsstandOf(m_articles, m_quality, shown, recipe.settings);
    m_lowLimit = lowQualityLimit(m_quality, shown);
}

void TopLists::chooseReaders(Database &database, const ClickLog &log, const ScoringSetup &setup)
{
    if (m_request.readers.isEmpty()) {
        for (const auto &[pseudonym, history] : log.latest) {
            m_request.readers += digestText(pseudonym);
            m_histories.push_back(history);
        }
        return;
    }
    ReaderPseudonyms pseudonyms(database);
    qint64 unknown = 0;
    for (const QString &reader : std::as_const(m_request.readers)) {
        auto found = log.latest.find(pseudonyms.of(reader.trimmed().toUtf8()));
        if (bool isNumber = false; found == log.latest.end()) {
            const auto pseudonym = static_cast<qint64>(reader.toULongLong(&isNumber, 16));
            found = isNumber ? log.latest.find(pseudonym) : found;
        }
        unknown += found == log.latest.end() ? 1 : 0;
        m_histories.push_back(found == log.latest.end() ? models::Impression() : found->second);
    }
    if (unknown > 0)
        setup.notify(u"The log lacks %1, who get a newcomer’s list."_s.arg(
            countText(unknown, u"reader"_s, u"readers"_s)));
}

void TopLists::chooseCandidates(ClickLog &log, const Catalogue &catalogue, const ScoringSetup &setup)
{
    const qint64 since = log.shownAt.back() - m_request.days * MillisecondsPerDay;
    QSet<QString> named(m_request.candidates.begin(), m_request.candidates.end());
    const bool takesRecent = named.isEmpty();
    if (takesRecent)
        m_candidates = articlesShownIn(log.between(since, EndOfTime));
    for (const Entry &entry : catalogue.entries) {
        if (takesRecent ? entry.published * 1000 >= static_cast<double>(since) : named.remove(entry.id))
            m_candidates.push_back(log.numberOf(entry.key));
    }
    m_candidates = models::articlesIn({}, m_candidates);
    if (m_candidates.empty())
        throw Error(u"The library has none of the candidates. Import those articles first."_s);
    if (!named.isEmpty())
        setup.notify(u"Left out: %1 that the library lacks."_s.arg(
            countText(named.size(), u"candidate"_s, u"candidates"_s)));
}

void TopLists::forEach(const models::Recommender &model,
                       const std::function<void(const TopList &)> &visit) const
{
    const QString stage = u"Ranking"_s;
    const models::Matching matching =
        model.match(m_stand, m_histories, m_candidates, [&] { m_progress(stage, 0, 0); });
    for (std::size_t reader = 0; reader < m_histories.size(); ++reader) {
        m_progress(stage, static_cast<qint64>(reader), std::ssize(m_histories));
        TopList list{m_request.readers[static_cast<qsizetype>(reader)]};
        const models::ArticleNumbers &history = m_histories[reader].history;
        for (std::size_t place = history.size(); place-- > 0;)
            list.history.push_back(listed(history[place], matching.attention[reader][place]));

        std::vector<std::pair<float, std::int32_t>> scored;
        scored.reserve(m_candidates.size());
        for (const std::int32_t article : m_candidates)
            scored.emplace_back(matching.score(reader, article), article);
        const std::size_t enough = std::min(scored.size(), m_request.length + history.size());
        std::ranges::partial_sort(scored, scored.begin() + static_cast<std::ptrdiff_t>(enough),
                                  std::greater());
        for (const auto &[score, article] : std::span(scored).first(enough)) {
            if (std::ssize(list.articles) < m_request.length && std::ranges::count(history, article) == 0)
                list.articles.push_back(listed(article, score));
        }
        visit(list);
    }
}

ListedArticle TopLists::listed(std::int32_t article, double weight) const
{
    return {&m_articles.entries[article], weight, m_quality[article].q, m_quality[article].q < m_lowLimit};
}

} // namespace copydesk
