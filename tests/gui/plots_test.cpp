#include "core/files.h"
#include "tests/support/support.h"
#include "ui/plots/chart_plot.h"

#include <QSignalSpy>
#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

void showChart(ChartPlot &plot, const Chart &chart)
{
    plot.setChart(chart);
    plot.resize(600, 400);
    plot.show();
    plot.replot();
}

} // namespace

class PlotsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void dragBrushesAndClickClears()
    {
        ChartPlot plot;
        showChart(plot, {.series = {{.x = {1, 2, 3, 4}, .y = {5, 9, 7, 2}}}});
        plot.setBrushable(true);
        const QSignalSpy brushed(&plot, &ChartPlot::brushed);
        const QSignalSpy cleared(&plot, &ChartPlot::brushCleared);
        QTest::mousePress(&plot, Qt::LeftButton, {}, plot.positionOf(3.5, 4));
        QTest::mouseMove(&plot, plot.positionOf(2, 4));
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, plot.positionOf(1.5, 4));
        QCOMPARE(brushed.size(), 1);
        VERIFY_NEAR(brushed[0][0].toDouble(), 1.5, 0.02);
        VERIFY_NEAR(brushed[0][1].toDouble(), 3.5, 0.02);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.positionOf(1, 4));
        QCOMPARE(cleared.size(), 1);
        QVERIFY(!plot.brush());
    }

    void clicksAndTipsFindWhatIsUnderThePointer()
    {
        ChartPlot plot;
        const QSignalSpy points(&plot, &ChartPlot::pointClicked);
        const QSignalSpy categories(&plot, &ChartPlot::categoryClicked);
        showChart(
            plot,
            {.axis = Chart::Axis::Categories,
             .categories = {u"News"_s, u"Sport"_s},
             .series = {{.name = u"Quality"_s, .x = {0, 1}, .y = {3, 2.5}, .low = {2, 2}, .high = {4, 3}}}});
        QCOMPARE(plot.describeAt(plot.positionOf(1, 1)), u"Sport\nQuality: 2.5 (2 to 3)"_s);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.positionOf(1, 1));
        QCOMPARE(categories.last(), QVariantList{1});

        Chart::Series cloud{.mark = Chart::Mark::Points};
        for (int index = 0; index < 100'000; ++index)
            cloud.add(index % 317, index % 211);
        cloud.add(150, 400);
        showChart(plot, {.series = {cloud}});
        QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.positionOf(150, 400) + QPoint(3, 3));
        QCOMPARE(points.last(), (QVariantList{0, 100'000}));
        QCOMPARE(plot.describeAt(plot.positionOf(20, 350)), QString());

        showChart(plot, {.axis = Chart::Axis::Matrix,
                         .categories = {u"A"_s, u"B"_s},
                         .series = {{.name = u"A"_s, .x = {0, 1}, .y = {1, NAN}},
                                    {.name = u"B"_s, .x = {0, 1}, .y = {-0.4, 1}}}});
        QCOMPARE(plot.describeAt(plot.positionOf(0, 1)), u"A\nB: -0.4"_s);
        QCOMPARE(plot.describeAt(plot.positionOf(1, 0)), QString());

        showChart(plot, {.axis = Chart::Axis::Dates,
                         .series = {{.mark = Chart::Mark::Line, .x = {1'709'251'200}, .y = {1204}}}});
        QCOMPARE(plot.describeAt(plot.positionOf(1'709'251'200, 1204)), u"1 Mar 2024\n1,204"_s);
    }

    void savesAsPngAndPdf()
    {
        const Scratch scratch;
        ChartPlot plot;
        showChart(plot, {.title = u"Lengths"_s, .series = {{.x = {1, 2}, .y = {5, 9}}}});
        plot.findChild<QAction *>(u"savePlot"_s)->trigger();
        plot.findChild<QAction *>(u"savePng"_s)->trigger();
        QDialog *dialog = plot.findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>()->setText(scratch.filePath(u"plot"_s));
        dialog->accept();
        const QImage image(scratch.filePath(u"plot.png"_s));
        const QPoint corner(Plot::SheetMargin, Plot::SheetMargin);
        QCOMPARE(image.size(), (plot.size() + 2 * QSize(corner.x(), corner.y())) * 3);
        QCOMPARE(image.pixelColor((corner + plot.positionOf(2, 4.5)) * 3), paperColours().accent);
        for (int y = 0; y < image.height(); ++y)
            QCOMPARE(image.pixelColor(3 * Plot::SheetMargin - 4, y), paperColours().surface);

        plot.save(scratch.filePath(u"plot.pdf"_s));
        QVERIFY(readFile(scratch.filePath(u"plot.pdf"_s)).startsWith("%PDF"));
        VERIFY_CONTAINS(failureOf([&] { plot.save(scratch.filePath(u"plot.pdf/inside.png"_s)); }),
                        u"plot.pdf");
    }

    void isDrawnOnlyOnceItIsInView()
    {
        ChartPlot plot;
        const QSignalSpy drawn(&plot, &QCustomPlot::afterReplot);
        plot.setChart({.series = {{.x = {1, 2}, .y = {5, 9}}}});
        QCoreApplication::processEvents();
        const qsizetype unseen = drawn.size();
        plot.setChart({.series = {{.x = {1, 2}, .y = {9, 5}}}});
        QCoreApplication::processEvents();
        QCOMPARE(drawn.size(), unseen);
        const QImage image = plot.grab().toImage();
        QCOMPARE(image.pixelColor(plot.positionOf(1, 7)), colours().accent);
    }

    void labelsNeverLieOnOneAnother()
    {
        ChartPlot plot;
        showChart(plot, {.series = {{.mark = Chart::Mark::Points,
                                     .x = {1, 1, 2},
                                     .y = {1, 1.001, 2},
                                     .labels = {u"first"_s, u"under"_s, u"apart"_s}}}});
        QStringList shown;
        for (const QCPItemText *label : plot.findChildren<QCPItemText *>())
            shown += label->visible() ? QStringList{label->text()} : QStringList();
        QCOMPARE(shown, (QStringList{u"first"_s, u"apart"_s}));
    }

    void copiesItsFigures()
    {
        ChartPlot plot;
        showChart(plot, {.title = u"Sections"_s,
                         .axis = Chart::Axis::Categories,
                         .categories = {u"=News"_s},
                         .series = {{.name = u"Mean"_s, .x = {0}, .y = {3}, .low = {2.5}, .high = {3.5}}}});
        plot.findChild<QAction *>(u"savePlot"_s)->trigger();
        plot.findChild<QAction *>(u"copyFigures"_s)->trigger();
        QCOMPARE(QApplication::clipboard()->text().section(u'\n', 1, 1),
                 u"Mean\t\"'=News\"\t3.0000\t2.5000\t3.5000\t"_s);
    }

    void datesAreRoundAndHaveRoom_data()
    {
        QTest::addColumn<int>("days");
        for (const int days : {1, 9, 30, 92, 200, 365, 800, 3000, 20'000})
            QTest::addRow("%d days", days) << days;
    }

    void datesAreRoundAndHaveRoom()
    {
        QFETCH(const int, days);
        constexpr double Last = 1'800'000'000;
        ChartPlot plot;
        showChart(plot, {.axis = Chart::Axis::Dates,
                         .series = {
                             {.mark = Chart::Mark::Line, .x = {Last - 86'400.0 * days, Last}, .y = {3, 4}}}});
        plot.resize(310, 140);
        plot.replot();
        const QVector<double> ticks = plot.xAxis->tickVector();
        const QStringList labels = plot.xAxis->tickVectorLabels();
        QVERIFY(!ticks.isEmpty());
        for (qsizetype index = 1; index < ticks.size(); ++index) {
            QCOMPARE(std::fmod(ticks[index], 86'400), 0);
            QVERIFY(labels[index] != labels[index - 1]);
            QVERIFY(plot.xAxis->coordToPixel(ticks[index]) - plot.xAxis->coordToPixel(ticks[index - 1])
                    > QFontMetrics(plot.xAxis->tickLabelFont()).horizontalAdvance(labels[index]) + 6);
        }
    }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
