#pragma once

#include "core/report/chart.h"
#include "ui/theme.h"

#include <qcustomplot.h>

namespace copydesk {

/// A chart's title, and under it a legend that wraps like text.
class ChartHeading : public QCPLayoutElement
{
    Q_OBJECT

public:
    explicit ChartHeading(QCustomPlot *plot);

    void setChart(const Chart &chart, const Colours &scheme);

    QSize minimumOuterSizeHint() const override;
    QSize maximumOuterSizeHint() const override;

protected:
    void draw(QCPPainter *painter) override;

private:
    struct Entry {
        QString name;
        Chart::Mark mark;
        bool isRing;
        QPen pen;
    };

    int titleHeight() const;
    std::vector<QRect> entryRects() const;

    QString m_title;
    std::vector<Entry> m_entries;
    QFont m_titleFont;
    QFont m_entryFont;
    Colours m_scheme;
};

} // namespace copydesk
