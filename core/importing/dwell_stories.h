#pragma once

#include "core/dwell/observed_tally.h"
#include "core/importing/article_store.h"

#include <QHash>

#include <deque>

namespace copydesk {

struct DwellLayout;
class Table;

/// A part of a page view, or a visit that the file may list again.
struct Heartbeat {
    std::array<std::uint32_t, 2> view{}; ///< A digest, in halves so that ten million fit in 120 MB.
    float seconds = 0;
};

/// All that a file says of one page.
struct DwellStory {
    enum class Match : std::uint8_t { Id, Url, Headline, Created, None, NoArticle };

    DwellRecord record; ///< Unless its rows are daily.
    qint64 rows = 0;    ///< Those that gave it a time.
    Match match = Match::None;
    qint64 article = 0;
    std::vector<Heartbeat> beats;
    std::vector<DwellRecord> days;
    std::unique_ptr<IncomingArticle> toCreate;

    bool isMatched() const { return match < Match::None; }
};

/// Finds the story that a row is about. The library is asked once for each way that a file names one.
class DwellStories
{
public:
    DwellStories(Database &database, const DwellLayout &layout, bool createsArticles);

    /// `id` is the row's, or an item of its list. Null if the row names nothing. The story stays where it is.
    DwellStory *of(const Table &row, std::string_view id);

    /// Those that are matched. Each article has one.
    std::deque<DwellStory> &matched() { return m_matched; }

private:
    DwellStory *find(const Table &row, const QString &id);
    DwellStory *storyOf(qint64 article, DwellStory::Match match);
    qint64 articleWithHeadline(const QString &headline, bool mayHaveAddress);
    DwellStory *toBeCreated(const Table &row, IncomingArticle article);

    struct Namesakes {
        qint64 article = 0; ///< 0 if there are several.
        bool hasAddress = false;
    };

    Database &m_database;
    const DwellLayout &m_layout;
    bool m_createsArticles;
    std::deque<DwellStory> m_matched;
    DwellStory m_unmatched;
    DwellStory m_noArticle{.match = DwellStory::Match::NoArticle};
    QHash<qint64, DwellStory *> m_byCells;
    QHash<qint64, DwellStory *> m_byArticle;
    QHash<QString, DwellStory *> m_byIdentity;
    std::optional<QHash<QString, Namesakes>> m_headlines;
};

} // namespace copydesk
