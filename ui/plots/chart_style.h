#pragma once

#include "core/report/cell.h"
#include "core/report/chart.h"
#include "ui/theme.h"

#include <QPen>

namespace copydesk {

/// A pen for each series. A tone has its colour, but where series share one, all get colours and
/// dashes of their own.
std::vector<QPen> pensFor(const Chart &chart, const Colours &scheme);

/// A few points of reference are rings, which hide no other point.
bool isDrawnAsRings(const Chart::Series &series);

/// A value as a tool tip or a cell shows it: "12,480", "3.42" or "0.0046".
QString chartNumber(double value);

/// The category, date or number that an x stands for.
QString chartKey(const Chart &chart, double x);

/// A row for each point, under headings.
QList<Cells> tableOf(const Chart &chart);

} // namespace copydesk
