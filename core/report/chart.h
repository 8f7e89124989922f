#pragma once

#include <QStringList>

#include <vector>

namespace copydesk {

/// What a plot shows, apart from how it is drawn.
struct Chart {
    enum class Mark : std::uint8_t { Bars, Line, Points };
    enum class Tone : std::uint8_t { Main, Other, Reference };

    struct Series {
        QString name;
        Mark mark = Mark::Bars;
        Tone tone = Tone::Main;
        std::vector<double> x;
        std::vector<double> y;
        std::vector<double> low; ///< With `high`, an interval for each y. Both may be empty.
        std::vector<double> high;
        QStringList labels; ///< For each point, or empty.

        void add(double atX, double atY)
        {
            x.push_back(atX);
            y.push_back(atY);
        }
        void add(double atX, double atY, double from, double to)
        {
            add(atX, atY);
            low.push_back(from);
            high.push_back(to);
        }
    };

    /// Categories run down the side, and x is their index. In a matrix each series is a row of them.
    enum class Axis : std::uint8_t { Numbers, Dates, Categories, Matrix };

    QString title;
    QString xLabel;
    QString yLabel;
    Axis axis = Axis::Numbers;
    QStringList categories;
    std::vector<Series> series;

    /// Adds a point to the line of that name, which is begun if there is none.
    void extend(const QString &line, double x, double y)
    {
        auto found = std::ranges::find(series, line, &Series::name);
        if (found == series.end())
            found = series.insert(found, {line, Mark::Line, series.empty() ? Tone::Main : Tone::Other});
        found->add(x, y);
    }
};

} // namespace copydesk
