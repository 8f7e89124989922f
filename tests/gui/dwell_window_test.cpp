#include "tests/gui/picking.h"
#include "tests/support/simulated_visits.h"
#include "ui/library/entry_table.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/dwell_plot.h"

#include <QComboBox>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

class DwellWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void goesFromAnExportToARefittedEstimate()
    {
        const Desk desk;
        desk.headline()->setFocus();
        desk.paste(sampleText(u"good"_s));
        QVERIFY(desk.waitForScores());
        VERIFY_CONTAINS(desk.shown("dwellBasis"), u"A general estimate");
        QVERIFY(!desk.find("dwellSection")->isVisible());

        desk.open("Library");
        desk.trigger("importDwell");
        desk.chooseFile(desk.scratch().write(u"visits.csv"_s, simulatedVisits(300, 20)));
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("importNotes").contains(u"single visits"), Patience);
        desk.find<QAbstractButton>("createsArticles")->click();
        QTRY_VERIFY_WITH_TIMEOUT(
            desk.shown("importNotes").contains(u"(100%)") && desk.find("startImport")->isEnabled(), Patience);
        desk.click("startImport");
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("articleCount"), u"64 articles"_s, Patience);

        desk.find<EntryTable>("entries")->selectRow(0);
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("observedDwell").contains(u"from 20 visits"), Patience);
        VERIFY_CONTAINS(desk.find<DwellPlot>("observedPlot")->describe(6.5), u"of visits last from");
        const std::vector<double> &stories =
            desk.find<ChartPlot>("dwellDistribution")->chart().series.at(0).y;
        QCOMPARE(std::reduce(stories.begin(), stories.end()), 64);

        QVERIFY(!desk.find("dwellDistribution")->isVisible());
        pick(desk, "views", u"Read least long"_s);
        QTRY_VERIFY(desk.find("dwellDistribution")->isVisible());

        desk.open("Models");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("trainDwell")->isEnabled(), Patience);
        desk.click("trainDwell");

        desk.open("Check");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("dwellBasis").contains(u"Fitted on the headlines of 64 stories"),
                                 Patience);
        desk.headline()->setFocus();
        desk.headline()->selectAll();
        QTest::keyClicks(desk.headline(), u"Councillors delay vote on budget"_s);
        auto *section = desk.find<QComboBox>("dwellSection");
        QTRY_VERIFY_WITH_TIMEOUT(section->isVisible(), Patience);
        QTest::keyClick(section, Qt::Key_End);
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("dwellVerdict"), u"Longer than most in Sport"_s, Patience);
        VERIFY_CONTAINS(desk.find<DwellPlot>("dwellPlot")->describe(8.5), u"In Sport, 0% do.");

        QCOMPARE(runCli({u"--library"_s, desk.libraryPath(), u"models"_s, u"reset"_s, u"dwell"_s}).exitCode,
                 0);
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("dwellBasis").contains(u"A general estimate"), Patience);
        QVERIFY(!section->isVisible());
    }
};

QTEST_MAIN(DwellWindowTest)
#include "dwell_window_test.moc"
