#pragma once

#include "core/importing/dwell_layout.h"
#include "core/importing/dwell_stories.h"

#include <future>

namespace copydesk {

/// Reduces a file's rows to a tally for each story as they stream by. No reader's id outlives its row.
class DwellRows
{
public:
    /// What became of the rows. In a file of lists, each item is one.
    struct Counts {
        std::array<qint64, 7> byMatch{};
        qint64 unmeasured = 0;
        qint64 belowTable = 0;
        QHash<QString, double> unmatched; ///< The visits of the first few thousand, by what names them.

        qint64 &of(DwellMatch match) { return byMatch.at(static_cast<std::size_t>(match)); }
        qint64 of(DwellMatch match) const { return byMatch.at(static_cast<std::size_t>(match)); }
    };

    DwellRows(ImportRun &run, const DwellLayout &layout, DwellStories &stories, qint64 salt);

    /// At the end each story has its records, and no heartbeats.
    void read(Table &table, qint64 mostRows);

    const Counts &counts() const { return m_counts; }
    /// Whether any page view came in several rows.
    bool sawHeartbeats() const { return m_sawHeartbeats; }

private:
    struct Visit {
        DwellStory *story = nullptr;
        double seconds = 0;
        double count = 0;
        qint64 digest = 0;
    };

    void takeRow(const Table &row);
    void takeLists(const Table &row, DwellColumn::Index ids, DwellColumn::Index times);
    DwellStory *storyFor(const Table &row, const DwellStories::Name &name);
    void rejectAsUnmatched(const Table &row, std::string_view id);
    // These three give NaN for a cell that they have skipped or rejected.
    double secondsIn(const Table &row, std::string_view cell);
    double checked(const Table &row, std::string_view cell, double seconds);
    double countIn(const Table &row, DwellColumn::Index column);
    void takeVisit(const Table &row);
    void handOverVisits();
    void addVisits(const std::vector<Visit> &visits, bool areStamped) const;
    void takeBin(const Table &row, DwellStory &story);
    void takeAverage(const Table &row, DwellStory &story);
    DwellTally *tallyFor(const Table &row, DwellStory &story);
    qint64 digestOfVisit(std::string_view reader, std::string_view date);
    void finish(DwellStory &story);

    ImportRun &m_run;
    const DwellLayout &m_layout;
    DwellStories &m_stories;
    qint64 m_salt;
    Counts m_counts;
    bool m_sawHeartbeats = false;
    bool m_hasCounts = false;
    bool m_hasViews = false;
    bool m_hasUsers = false;
    bool m_tellsVisitsApart = false;
    // A busy site's log has many rows for each second.
    std::string m_lastDate;
    qint64 m_lastDateDigest;
    // A log jumps from story to story, so that adding its visits up is mostly waiting for memory. Another
    // thread does that, a run at a time, and the stories are its own meanwhile.
    std::vector<Visit> m_waiting;
    std::vector<Visit> m_handedOver;
    std::future<void> m_adding;
};

} // namespace copydesk
