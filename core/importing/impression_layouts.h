#pragma once

#include "core/formats/table.h"

namespace copydesk {

enum class LogLayout : std::uint8_t {
    Plain, ///< A row for each article that was shown.
    Mind,
    EbNerd,
    EbNerdHistory,
    Pens,
    Articles, ///< No log, but the articles that come with one.
};

/// By the names of its columns. Throws Error if it is no table.
LogLayout logLayoutOf(const QString &path);

/// Whether a file should be imported before the logs that it comes with. Never throws Error.
bool isArticlesOfLog(const QString &path);

/// Columns of one meaning have one key in all layouts. Throws Error.
Table openLog(const QString &path, LogLayout layout);

/// The items of a cell that is a Parquet or JSON list, or is separated by spaces. Items that may hold spaces
/// themselves, as times do, must be on lines or in brackets.
std::vector<std::string_view> itemsOf(std::string_view cell, bool mayHoldSpaces = false);

} // namespace copydesk
