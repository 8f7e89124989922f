#include "core/files.h"
#include "core/library/models.h"
#include "tests/gui/desk.h"
#include "ui/models/training_panel.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/report_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QTreeWidget>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

int linesIn(const Desk &desk, const char *list)
{
    return desk.find(list)->findChild<QTreeWidget *>()->topLevelItemCount();
}

} // namespace

class RecommendPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void withNoLogItOffersASimulatedLibrary()
    {
        qputenv("XDG_DATA_HOME", m_data.path().toUtf8());
        const Desk desk;
        const QSignalSpy opened(&desk.window().workspace(), &Workspace::libraryRequested);
        desk.open("Recommend");
        QTRY_VERIFY(desk.find("importClickLog")->isVisible());
        desk.click("openSimulatedLibrary");
        QTRY_COMPARE_WITH_TIMEOUT(opened.size(), 1, Patience);
        m_sample = opened[0][0].toString();
        QVERIFY(m_sample.startsWith(m_data.path()));
        QCOMPARE(Database(desk.libraryPath()).integer("SELECT count(*) FROM articles"), 0);
    }

    void trainsComparesAndExplains()
    {
        const Desk desk;
        fillFromSample(desk);
        VERIFY_CONTAINS(desk.find<Notice>("simulatedNotice")->message(), u"simulated"_s);
        desk.click("trainRecommender");
        QVERIFY(!desk.find("trainRecommender")->isEnabled());
        const auto *view = desk.find<ReportView>("recommenderReport");
        QTRY_VERIFY_WITH_TIMEOUT(!view->report().sections.empty(), Patience);
        QCOMPARE(desk.find<TrainingPanel>("recommenderTraining")->chart().series.size(), 3);
        QCOMPARE(view->report().sections.at(0).rows.size(), 6);
        QVERIFY(view->report().sections.at(1).charts.at(0).series.at(0).x.size() >= 6);

        desk.find<QTabBar>("recommendTabs")->setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(linesIn(desk, "withQuality"), 10, Patience);
        QCOMPARE(linesIn(desk, "withoutQuality"), 10);
        QVERIFY(linesIn(desk, "readerHistory") > 0);

        auto *list = desk.find("withQuality")->findChild<QTreeWidget *>();
        list->setFocus();
        list->selectAll();
        QTest::keyClick(list, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().count(u'\n'), 10);

        desk.click("exportTopLists");
        desk.chooseFile(desk.scratch().filePath(u"lists.csv"_s));
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<Notice>("recommendNotice")->message().contains(u"lists.csv"),
                                 Patience);
        desk.click("exportRecommenderReport");
        desk.chooseFile(desk.scratch().filePath(u"report.md"_s));
        QVERIFY(readFile(desk.scratch().filePath(u"report.md"_s)).contains("## Comparison"));

        QLineEdit *reader = desk.find<QComboBox>("reader")->lineEdit();
        reader->setText(u"--a <b>stranger"_s);
        QTest::keyClick(reader, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(linesIn(desk, "readerHistory"), 0, Patience);
        VERIFY_CONTAINS(desk.shown("readerStatus"), u"newcomer"_s);
    }

    void cancellingKeepsNoModelAndIsNoFailure()
    {
        const Desk desk;
        fillFromSample(desk);
        desk.click("trainRecommender");
        const auto *panel = desk.find<TrainingPanel>("recommenderTraining");
        QTRY_VERIFY_WITH_TIMEOUT(!panel->chart().series.empty(), Patience);
        panel->findChild<JobBar *>()->cancel();
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("trainRecommender")->isEnabled(), Patience);
        QCOMPARE(desk.find<Notice>("recommendNotice")->message(), QString());
        Database database(desk.libraryPath());
        QCOMPARE(activeModel(database, ModelKind::Recommender), 0);
    }

private:
    /// With a fifth of its impressions, to be quick.
    void fillFromSample(const Desk &desk) const
    {
        Database database(desk.libraryPath());
        database.run("ATTACH ? AS sample", m_sample);
        database.transact([&] {
            database.runScript(
                "INSERT INTO main.texts SELECT * FROM sample.texts; INSERT INTO main.articles SELECT * FROM "
                "sample.articles; REPLACE INTO main.settings SELECT * FROM sample.settings; INSERT INTO "
                "main.impressions SELECT * FROM sample.impressions WHERE key % 5 = 0;");
        });
        desk.open("Recommend");
        QTRY_VERIFY(desk.find("trainRecommender")->isVisible());
    }

    Scratch m_data;
    QString m_sample;
};

QTEST_MAIN(RecommendPageTest)
#include "recommend_page_test.moc"
