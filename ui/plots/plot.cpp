#include "ui/plots/plot.h"

#include "core/error.h"
#include "core/files.h"
#include "ui/widgets/copied_rows.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QPdfWriter>

namespace copydesk {

Plot::Plot(QWidget *parent)
    : QCustomPlot(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_NoMousePropagation, false);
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

QString Plot::describeAt(QPoint position) const
{
    return describe(xAxis->pixelToCoord(position.x()));
}

void Plot::save(const QString &path)
{
    constexpr int PrintScale = 3;
    if (path.endsWith(u".pdf", Qt::CaseInsensitive)) {
        writeFile(path, pdf());
        return;
    }
    QBuffer png;
    sheetImage(PrintScale).save(&png, "PNG");
    writeFile(path, png.data());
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
    redraw();
}

void Plot::redraw()
{
    m_isStale = true;
    update();
}

void Plot::resizeEvent(QResizeEvent * /*event*/)
{
    setViewport(rect());
    redraw();
}

void Plot::paintEvent(QPaintEvent *event)
{
    if (std::exchange(m_isStale, false))
        replot(rpQueuedRefresh);
    QCustomPlot::paintEvent(event);
}

QToolButton *Plot::addSaveButton()
{
    auto *action = new QAction(tr("Save…"), this);
    action->setObjectName("savePlot");
    action->setToolTip(tr("Save this plot as PNG or PDF, or copy it"));
    QToolButton *button = buttonFor(action, Look::Link);
    button->setCursor(Qt::ArrowCursor);
    connect(action, &QAction::triggered, this,
            [this, button] { offerSaving(button->mapToGlobal(button->rect().bottomLeft())); });
    // A layout would overrule the plot's own size hints.
    button->setParent(this);
    connect(this, &QCustomPlot::afterLayout, button, [this, button] {
        button->setGeometry(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignTop | Qt::AlignRight, button->sizeHint(), rect()));
    });
    return button;
}

void Plot::contextMenuEvent(QContextMenuEvent *event)
{
    offerSaving(event->globalPos());
}

bool Plot::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), toolTipOf(describeAt(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::Wheel) { // It scrolls the page that the plot is on.
        event->ignore();
        return false;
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

/// Wide enough for the title, however narrow the plot is on the page.
QSize Plot::sheetSize() const
{
    return size().expandedTo({560, 280}) + 2 * QSize(SheetMargin, SheetMargin);
}

void Plot::drawSheet(QPaintDevice *device, int scale, QCPPainter::PainterModes modes)
{
    QCPPainter painter(device);
    painter.setModes(modes | QCPPainter::pmNonCosmetic);
    painter.scale(scale, scale);
    painter.translate(SheetMargin, SheetMargin);
    colour(paperColours());
    toPainter(&painter, sheetSize().width() - 2 * SheetMargin, sheetSize().height() - 2 * SheetMargin);
    refresh();
}

QImage Plot::sheetImage(int scale)
{
    QImage image(sheetSize() * scale, QImage::Format_RGB32);
    image.fill(paperColours().surface);
    drawSheet(&image, scale, QCPPainter::pmNoCaching);
    return image;
}

QByteArray Plot::pdf()
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(accessibleName());
    writer.setResolution(logicalDpiX());
    writer.setPageSize(
        QPageSize(QSizeF(sheetSize()) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    drawSheet(&writer, 1, QCPPainter::pmVectorized);
    return buffer.data();
}

void Plot::offerSaving(QPoint globalPosition)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Save as PNG…"), this, [this] { saveAs(tr("PNG image (*.png)")); })
        ->setObjectName("savePng");
    menu->addAction(tr("Save as PDF…"), this, [this] { saveAs(tr("PDF document (*.pdf)")); })
        ->setObjectName("savePdf");
    menu->addAction(tr("Copy picture"), this, [this] { QApplication::clipboard()->setImage(sheetImage(2)); });
    if (const QList<Cells> rows = figures(); !rows.isEmpty())
        menu->addAction(tr("Copy figures"), this, [rows] { copyRows(rows); })->setObjectName("copyFigures");
    menu->popup(globalPosition);
}

void Plot::saveAs(const QString &filter)
{
    chooseFileToSave(this, tr("Save plot"), accessibleName().remove(u'.'), filter,
                     [this](const QString &path) {
                         try {
                             save(path);
                         } catch (const Error &error) {
                             tellUser(this, tr("The plot was not saved"), messageOf(error));
                         }
                     });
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
