#pragma once

#include "core/report/cell.h"
#include "ui/theme.h"

#include <qcustomplot.h>

namespace copydesk {

/// A plot in the application's colours, sharp at any scale, with tool tips and a menu to save it.
class Plot : public QCustomPlot
{
    Q_OBJECT

public:
    /// Around a plot that is saved or copied, in pixels.
    static constexpr int SheetMargin = 16;

    explicit Plot(QWidget *parent = nullptr);

    /// What the plot says about a place on its horizontal axis, as plain text.
    virtual QString describe(double x) const = 0;

    /// The tool tip for a place in the widget. Unless overridden, only its x counts.
    virtual QString describeAt(QPoint position) const;

    /// As PDF or PNG, as the name says, in colours for paper. Throws Error.
    void save(const QString &path);

    /// A picture for a report, in colours for paper.
    QImage picture(QSize size, double scale);

protected:
    /// Gives the plottables and items their pens and brushes.
    virtual void paintWith(const Colours &scheme) = 0;

    /// What is drawn, as a table under its headings. Empty unless overridden.
    virtual QList<Cells> figures() const { return {}; }

    /// Call after any change. The drawing waits until the plot is in view.
    void refresh();
    /// The same, after a change that needs no new pens.
    void redraw();

    /// Puts a button for the menu in the top right corner.
    QToolButton *addSaveButton();

    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void colour(const Colours &scheme);
    QSize sheetSize() const;
    void drawSheet(QPaintDevice *device, int scale, QCPPainter::PainterModes modes);
    QImage sheetImage(int scale);
    QByteArray pdf();
    void offerSaving(QPoint globalPosition);
    void saveAs(const QString &filter);

    bool m_isStale = true;
};

} // namespace copydesk
