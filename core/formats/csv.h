#pragma once

#include "core/formats/columns.h"
#include "core/formats/records.h"

#include <memory>

namespace copydesk {

/// The header is the row near the top, and the delimiter the one of , ; tab and |, that gives the most
/// of the wanted columns.
std::unique_ptr<Records> openCsv(const QString &path, const Columns &columns);

/// Tabs, with no header and no quoting, as in MIND.
std::unique_ptr<Records> openBareTsv(const QString &path, const QStringList &names);

} // namespace copydesk
