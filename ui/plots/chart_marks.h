#pragma once

#include "core/report/chart.h"
#include "ui/theme.h"

#include <qcustomplot.h>

namespace copydesk {

/// The axes along which a chart's x and y run.
struct ChartAxes {
    QCPAxis *key = nullptr;
    QCPAxis *value = nullptr;
};

/// Where a series' marks lie about their x, so that those of several series stand side by side.
struct Lane {
    double offset = 0;
    double width = 0; ///< Zero for what takes no room.
};

std::vector<Lane> lanesOf(const Chart &chart);

/// Adds the chart's bars, lines, points or cells to the axes' plot, which owns them.
void addMarks(const Chart &chart, ChartAxes axes, const Colours &scheme);

/// Leaves to the tool tips any point's label that would lie on another. Call after each layout.
void hideCrowdedLabels(const QCustomPlot &plot);

} // namespace copydesk
