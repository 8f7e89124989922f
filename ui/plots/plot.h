#pragma once

#include "ui/theme.h"

#include <qcustomplot.h>

namespace copydesk {

/// A plot in the application's colours, sharp at any scale, with tool tips.
class Plot : public QCustomPlot
{
    Q_OBJECT

public:
    explicit Plot(QWidget *parent = nullptr);

    /// What the plot says about a place on its horizontal axis, as plain text.
    virtual QString describe(double x) const = 0;

    /// A picture for a report, in colours for paper.
    QImage picture(QSize size, double scale);

protected:
    /// Gives the plottables and items their pens and brushes.
    virtual void paintWith(const Colours &scheme) = 0;

    /// Call after any change. The drawing waits for the event loop.
    void refresh();

    bool event(QEvent *event) override;

private:
    void colour(const Colours &scheme);
};

} // namespace copydesk
