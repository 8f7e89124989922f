#pragma once

#include "core/recommend/stored_recommender.h"

namespace copydesk {

struct ListRequest {
    QStringList readers;    ///< By the log's own ids, or by pseudonyms. None stands for all.
    QStringList candidates; ///< Articles' ids. None stands for those shown or published in the last `days`.
    int days = 2;
    int length = 10;
};

struct ListedArticle {
    const Entry *entry = nullptr;
    double weight = 0; ///< A click score or, in a history, a share of the attention.
    double q = 0;
    bool isLowQuality = false;
};

struct TopList {
    QString reader;
    std::vector<ListedArticle> history;  ///< Latest first. Empty for a reader whom the log lacks.
    std::vector<ListedArticle> articles; ///< Best first, with none from the history.
};

/// Ranks today's articles with the library's active recommender, and all the dwell that is known by now.
class TopLists
{
public:
    /// Throws Error.
    TopLists(Database &database, ListRequest request, const ScoringSetup &setup, const Progress &progress);

    const StoredRecommender &stored() const { return m_stored; }

    /// `model` is one of stored()'s. The lists refer to this object.
    void forEach(const models::Recommender &model, const std::function<void(const TopList &)> &visit) const;

private:
    void chooseReaders(Database &database, const ClickLog &log, const ScoringSetup &setup);
    void chooseCandidates(ClickLog &log, const Catalogue &catalogue, const ScoringSetup &setup);
    ListedArticle listed(std::int32_t article, double weight) const;

    ListRequest m_request;
    Progress m_progress;
    StoredRecommender m_stored;
    std::vector<models::Impression> m_histories; ///< For each of the request's readers.
    models::ArticleNumbers m_candidates;
    LogArticles m_articles;
    std::vector<ArticleQuality> m_quality;
    models::Newsstand m_stand;
    double m_lowLimit = 0;
};

} // namespace copydesk
