#include "ui/plots/plot.h"

#include "ui/widgets/parts.h"

namespace copydesk {

Plot::Plot(QWidget *parent)
    : QCustomPlot(parent)
{
    setFocusPolicy(Qt::NoFocus);
    QFont small = font();
    small.setPointSizeF(8);
    xAxis->setTickLabelFont(small);
    xAxis->setSubTicks(false);
    xAxis->setTickLength(0, 3);
    xAxis->setTickLabelPadding(2);
    xAxis->setPadding(0);
    xAxis->grid()->setVisible(false);
    yAxis->setVisible(false);
    axisRect()->setMinimumMargins({});
    axisRect()->setMinimumSize(1, 1);
}

QImage Plot::picture(QSize size, double scale)
{
    colour(paperColours());
    QImage image = toPixmap(size.width(), size.height(), scale).toImage();
    refresh();
    return image;
}

void Plot::refresh()
{
    colour(colours());
    replot(rpQueuedReplot);
}

bool Plot::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), toolTipOf(describe(xAxis->pixelToCoord(help->pos().x()))),
                           this);
        return true;
    }
    // QCustomPlot reads the screen's scale only once, and a window can move to another screen.
    const bool rescaled =
        event->type() == QEvent::Paint && !qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF());
    if (rescaled)
        setBufferDevicePixelRatio(devicePixelRatioF());
    if (rescaled || event->type() == QEvent::StyleChange)
        refresh();
    return QCustomPlot::event(event);
}

void Plot::colour(const Colours &scheme)
{
    setBackground(scheme.surface);
    xAxis->setBasePen(scheme.crowd);
    xAxis->setTickPen(scheme.crowd);
    xAxis->setTickLabelColor(scheme.quietText);
    paintWith(scheme);
}

} // namespace copydesk
