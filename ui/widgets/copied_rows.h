#pragma once

#include "core/report/cell.h"

namespace copydesk {

/// Puts the rows on the clipboard as a spreadsheet pastes them. Text never becomes a formula.
void copyRows(const QList<Cells> &rows);

} // namespace copydesk
