#include "tests/gui/desk.h"
#include "tests/study/fixture_library.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/report_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QSignalSpy>
#include <QTableWidget>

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

/// Answers the file dialog that is open.
void saveAs(const QWidget &window, const QString &path)
{
    auto *dialog = window.findChild<QFileDialog *>();
    QVERIFY(dialog != nullptr);
    dialog->findChild<QLineEdit *>()->setText(path);
    QMetaObject::invokeMethod(dialog, "accept");
    QTRY_VERIFY(window.findChild<QFileDialog *>() == nullptr);
}

QString summaryOf(const Desk &desk)
{
    return desk.find<ReportView>("studyReport")->report().summary;
}

} // namespace

class StudyPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void studiesKeepsAndNoticesChanges()
    {
        Desk desk;
        desk.open("Study");
        QTRY_VERIFY(desk.find("studyInvitation")->isVisible());
        QVERIFY(fillLibrary(desk.libraryPath(), desk.scratch(), simulatedRatings()));
        QTRY_VERIFY_WITH_TIMEOUT(summaryOf(desk).startsWith(u"120 ratings"), Patience);
        QCOMPARE(desk.find("Agreement")->findChild<QTableWidget *>()->rowCount(), 15);
        QCOMPARE(desk.find("What drives quality")->findChildren<ChartPlot *>().size(), 3);
        QVERIFY(!desk.find("studyNotice")->isVisible());

        QVERIFY(importTable(desk.libraryPath(), desk.scratch(), u"ratings"_s,
                            RatingsHeader + uniformRating(0, "<b>D</b>", '5')));
        desk.reopen();
        desk.open("Study");
        QTRY_VERIFY(summaryOf(desk).startsWith(u"120 ratings"));
        QVERIFY(desk.find("studyReport")->hasFocus());
        QTRY_VERIFY(desk.find<Notice>("studyNotice")->message().contains(u"have changed since"));
        desk.click("runStudy");
        QTRY_VERIFY_WITH_TIMEOUT(summaryOf(desk).startsWith(u"121 ratings"), Patience);
        QTRY_VERIFY(!desk.find("studyNotice")->isVisible());
        QCOMPARE(desk.find("Leniency")->findChild<QTableWidget *>()->item(0, 0)->text(), u"<b>D</b>"_s);

        desk.find("Agreement")->findChild<QAction *>(u"exportSection"_s)->trigger();
        saveAs(desk.window(), desk.scratch().filePath(u"agreement.csv"_s));
        QCOMPARE(readFile(desk.scratch().filePath(u"agreement.csv"_s)).count('\n'), 16);
        desk.click("exportStudy");
        saveAs(desk.window(), desk.scratch().filePath(u"study.md"_s));
        QVERIFY(readFile(desk.scratch().filePath(u"study.md"_s)).contains("## Correlations"));
    }

    void presetChangesTheScoreInCheck()
    {
        const Desk desk;
        desk.paste(sampleText(u"good"_s));
        QVERIFY(desk.waitForScores());
        const double own = desk.figure("qualityScore");
        desk.open("Study");
        QTRY_VERIFY(desk.find("studyInvitation")->isVisible());
        QTest::keyClick(desk.find("glmPreset"), Qt::Key_Down);
        desk.open("Check");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("provenance").contains(u"Table 3"), Patience);
        QTRY_VERIFY_WITH_TIMEOUT(desk.figure("qualityScore") >= 1 && desk.figure("qualityScore") != own,
                                 Patience);
    }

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
        saveAs(plot, scratch.filePath(u"plot"_s));
        const QImage image(scratch.filePath(u"plot.png"_s));
        QCOMPARE(image.size(), plot.size() * 3);
        QCOMPARE(image.pixelColor(plot.positionOf(2, 4.5) * 3), paperColours().accent);

        plot.save(scratch.filePath(u"plot.pdf"_s));
        QVERIFY(readFile(scratch.filePath(u"plot.pdf"_s)).startsWith("%PDF"));
        VERIFY_CONTAINS(failureOf([&] { plot.save(scratch.filePath(u"plot.pdf/inside.png"_s)); }),
                        u"plot.pdf");
    }
};

QTEST_MAIN(StudyPageTest)
#include "study_page_test.moc"
