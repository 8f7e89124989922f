#pragma once

#include "core/importing/dwell_layout.h"
#include "core/importing/dwell_stories.h"

namespace copydesk {

/// Reduces a file's rows to a tally for each story as they stream by. No reader's id outlives its row.
class DwellRows
{
public:
    /// What became of the rows. In a file of lists, each item is one.
    struct Counts {
        std::array<qint64, 6> byMatch{}; ///< By DwellStory::Match.
        qint64 unnamed = 0;              ///< Totals, mostly.
        qint64 unmeasured = 0;
        qint64 belowTable = 0;
        QHash<QString, double> unmatched; ///< The visits of the first few thousand, by what names them.
    };

    DwellRows(ImportRun &run, const DwellLayout &layout, DwellStories &stories, qint64 salt);

    /// At the end each story has its records, and no heartbeats.
    void read(Table &table, qint64 mostRows);

    const Counts &counts() const { return m_counts; }
    /// Whether any page view came in several rows.
    bool sawHeartbeats() const { return m_sawHeartbeats; }

private:
    void takeRow(const Table &row);
    void takeLists(const Table &row, DwellColumn::Index ids, DwellColumn::Index times);
    DwellStory *storyFor(const Table &row, std::string_view id);
    std::optional<double> secondsIn(const Table &row, std::string_view cell);
    std::optional<double> countIn(const Table &row, DwellColumn::Index column);
    void takeVisit(const Table &row, DwellStory &story);
    void takeBin(const Table &row, DwellStory &story);
    void takeAverage(const Table &row, DwellStory &story);
    DwellTally *tallyFor(const Table &row, DwellStory &story);
    qint64 digestOfVisit(std::string_view reader, std::string_view date) const;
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
};

} // namespace copydesk
