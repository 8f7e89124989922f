#pragma once

#include "ui/plots/chart_marks.h"

namespace copydesk {

/// Categories run down the side; everything else has x along the bottom.
ChartAxes axesFor(const Chart &chart, const QCustomPlot &plot);

/// Gives the axes the ticks, labels and ranges that show all of the chart.
void fitAxes(const Chart &chart, ChartAxes axes);

} // namespace copydesk
