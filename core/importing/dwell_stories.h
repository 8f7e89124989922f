#pragma once

#include "core/dwell/observed_tally.h"
#include "core/formats/table.h"
#include "core/importing/article_store.h"

#include <QHash>

#include <deque>

namespace copydesk {

struct DwellLayout;

/// A part of a page view, or a visit that the file may list again.
struct Heartbeat {
    std::array<std::uint32_t, 2> view{}; ///< A digest, in halves so that ten million fit in 120 MB.
    float seconds = 0;
};

enum class DwellMatch : std::uint8_t { Id, Url, Headline, Created, None, NoArticle, Unnamed };

/// All that a file says of one article.
struct DwellStory {
    DwellRecord record; ///< Unless its rows are daily.
    qint64 rows = 0;    ///< Those that gave it a time.
    qint64 article = 0;
    std::vector<Heartbeat> beats;
    std::vector<DwellRecord> days;
    std::unique_ptr<IncomingArticle> toCreate;
};

/// Finds the story that a row is about. The library is asked once for each way that a file names one.
class DwellStories
{
public:
    DwellStories(Database &database, const DwellLayout &layout, bool createsArticles);

    struct Found {
        DwellStory *story = nullptr; ///< Null unless it is matched. It stays where it is.
        DwellMatch match = DwellMatch::Unnamed;
    };

    /// What a row calls its story.
    struct Name {
        std::string_view id;
        quint64 digest = 0; ///< Also of its address, headline and text. 0 if it has none of them.
    };

    /// `id` is the row's, or an item of its list. This also asks memory for what of() will look at, so work
    /// that is done between the two costs no time.
    Name nameIn(const Table &row, std::string_view id) const;
    Found of(const Table &row, const Name &name);

    /// Those that are matched. Each article has one.
    std::deque<DwellStory> &matched() { return m_matched; }

private:
    /// What a digest of a row's cells has led to.
    struct Slot {
        quint64 digest : 56 = 0; ///< 0 while it is free.
        DwellMatch match : 8 = DwellMatch::Unnamed;
        DwellStory *story = nullptr;
    };

    Slot &slotFor(quint64 digest);
    Found learn(const Table &row, std::string_view id, quint64 digest);
    Found find(const Table &row, const QString &id);
    DwellStory *storyOf(qint64 article);
    qint64 articleWithHeadline(const QString &headline, bool mayHaveAddress);
    Found toBeCreated(const Table &row, IncomingArticle article);

    struct Namesakes {
        qint64 article = 0; ///< 0 if there are several.
        bool hasAddress = false;
    };

    Database &m_database;
    const DwellLayout &m_layout;
    bool m_createsArticles;
    std::deque<DwellStory> m_matched;
    /// Open addressing, at most half full: one look at memory for each row of a log, where QHash takes three.
    std::vector<Slot> m_byCells{1024};
    std::size_t m_filled = 0;
    QHash<qint64, DwellStory *> m_byArticle;
    QHash<QString, DwellStory *> m_byIdentity;
    std::optional<QHash<QString, Namesakes>> m_headlines;
};

} // namespace copydesk
