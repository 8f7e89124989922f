#pragma once

#include "core/formats/table.h"

namespace copydesk {

/// The header is the row near the top, and the delimiter the one of , ; tab and |, that gives the most
/// of the wanted columns.
void readCsv(const QString &path, const Columns &columns, const RowVisitor &visit);

} // namespace copydesk
