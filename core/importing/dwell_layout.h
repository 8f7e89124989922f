#pragma once

#include "core/dwell/observed_tally.h"
#include "core/formats/table.h"
#include "core/importing/dwell_times.h"

namespace copydesk {

class ImportRun;

/// The columns of a dwell table, in the order of its Columns.
struct DwellColumn {
    enum Index : std::uint8_t {
        Id,
        Url,
        Title,
        Time,
        Average,
        PerUser,
        Total,
        Views,
        Users,
        Bin,
        Count,
        View,
        Reader,
        Date,
        Body,
        Section,
        Author,
        Published,
        SecondId,
        SecondTime,
    };
};

enum class DwellKind : std::uint8_t { Visits, Heartbeats, Histograms, Averages };

/// How to read an analytics export, as its names, its comments and its first rows show.
struct DwellLayout {
    DwellKind kind = DwellKind::Visits;
    DwellColumn::Index time = DwellColumn::Time; ///< Where the times are, or the bins.
    bool isTotal = false;         ///< For averages: the time is of all views. For heartbeats: it runs on.
    bool hasLists = false;        ///< A row holds a reader's articles and times, as in EB-NeRD and PENS.
    bool hasDailyRows = false;    ///< For averages and histograms: the date says when the visits were.
    bool datesItsStories = false; ///< Then a row without a publication date is no story.
    QString measure;
    QString siteSuffix; ///< What follows most headlines, such as " | The Courier".
    std::optional<DwellPeriod> period;
    ColumnChoices columns;
    NumberStyle numbers;
    TimeStyle times;
    DateStyle dates;

    /// Throws Error if the file has no usable columns, and Question if its unit or dates are ambiguous.
    static DwellLayout of(ImportRun &run);

    Table open(const QString &path) const;

    /// "averages of engaged time, from “Engaged minutes” in minutes"
    QString description(const Table &table) const;
};

/// The items of a cell that holds a list: a line for each, or as PENS, pandas and JSON write them.
std::vector<std::string_view> itemsOfList(std::string_view cell);

} // namespace copydesk
