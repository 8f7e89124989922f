#pragma once

#include <QStringList>

#include <cmath>
#include <vector>

namespace copydesk::bench {

/// What one run cost. NaN is for what does not apply.
struct Figure {
    double seconds = NAN;
    double cpuSeconds = NAN;   ///< Of the process, and of those that it started.
    double megabytes = NAN;    ///< At the peak of the process itself.
    double longestBlock = NAN; ///< Of the UI thread, in seconds.

    /// As one process hands it to another.
    QByteArray line() const;
    static Figure fromLine(const QByteArray &line);
};

/// A feature, done one way at each size.
struct FigureRow {
    QString feature;
    QString usualSize;
    std::vector<Figure> figures;
    double growth = NAN; ///< The time at ten times the usual size, over that at the usual one.
};

/// In Markdown. A cell has a figure for each size.
QString figureTable(const QString &way, const std::vector<FigureRow> &rows);

} // namespace copydesk::bench
