#include "core/library/database.h"
#include "tests/gui/desk.h"
#include "tests/support/house_library.h"
#include "ui/models/training_panel.h"
#include "ui/widgets/parts.h"

#include <QListWidget>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

QString noticeOf(const test::Desk &desk)
{
    return desk.find<Notice>("modelsNotice")->message();
}

} // namespace

class ModelsPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anEmptyLibraryShowsTheGeneralModelAndWhatItNeeds()
    {
        const test::Desk desk;
        desk.open("Models");
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("versionTitle"), u"General model · active"_s, test::Patience);
        VERIFY_CONTAINS(desk.shown("aspectsStatus"), u"Rate about 20 articles");
        QVERIFY(!desk.find("retrain")->isEnabled() && !desk.find("trainDwell")->isEnabled());

        desk.click("importModel");
        desk.chooseFile(desk.scratch().write(u"notes.copydesk-model"_s, "Not a model."));
        QTRY_VERIFY_WITH_TIMEOUT(noticeOf(desk).contains(u"is not a Copydesk model"), test::Patience);
    }

    void retrainingChangesTheScoreInCheckAndRestoringChangesItBack()
    {
        const test::Desk desk;
        desk.paste(test::sampleText(u"good"_s));
        QVERIFY(desk.waitForScores());
        const double general = desk.figure("qualityScore");
        QVERIFY(test::HouseCorpus::of(45, 45).importInto(desk.libraryPath()));

        desk.open("Models");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("retrain")->isEnabled(), test::Patience);
        desk.click("retrain");
        QVERIFY(!desk.find("retrain")->isEnabled());
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("versionTitle"), u"Version 2 · active"_s, test::Patience);
        VERIFY_CONTAINS(desk.shown("reportSummary"), u"The new model is better");
        const Chart &curves = desk.find<TrainingPanel>("modelTraining")->chart();
        QCOMPARE(curves.series.size(), 2);
        QVERIFY(curves.series.front().y.back() < curves.series.front().y.front());
        desk.open("Check");
        QTRY_VERIFY_WITH_TIMEOUT(desk.figure("qualityScore") < general - 0.5, test::Patience);

        desk.open("Models");
        const QString file = desk.scratch().filePath(u"house.copydesk-model"_s);
        desk.click("exportVersion");
        desk.chooseFile(file);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(file), test::Patience);
        QTRY_VERIFY_WITH_TIMEOUT(noticeOf(desk).contains(u"exported"), test::Patience);

        desk.find<QListWidget>("aspectsVersions")->setCurrentRow(1);
        QCOMPARE(desk.shown("versionTitle"), u"General model"_s);
        desk.click("activateVersion");
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("versionTitle"), u"General model · active"_s, test::Patience);
        desk.open("Check");
        QTRY_COMPARE_WITH_TIMEOUT(desk.figure("qualityScore"), general, test::Patience);

        desk.open("Models");
        desk.trigger("undo");
        QTRY_VERIFY_WITH_TIMEOUT(
            desk.find<QListWidget>("aspectsVersions")->item(0)->text().endsWith(u"active"), test::Patience);

        const test::Desk other;
        other.drop({file});
        QTRY_COMPARE_WITH_TIMEOUT(other.shown("versionTitle"), u"Version 2"_s, test::Patience);
    }

    void draftsAreCheckedDuringTrainingWhichCanBeCancelled()
    {
        const test::Desk desk;
        QVERIFY(test::HouseCorpus::of(60, 60).importInto(desk.libraryPath()));
        desk.open("Models");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("trainAll")->isEnabled(), test::Patience);
        desk.click("trainAll");
        const auto *panel = desk.find<TrainingPanel>("modelTraining");
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("trainingCurves")->isVisible(), test::Patience);

        desk.open("Check");
        desk.body()->setFocus();
        desk.paste(test::sampleText(u"good"_s));
        QVERIFY(desk.waitForScores());
        QVERIFY(panel->isBusy());

        desk.open("Models");
        QTest::mouseClick(panel->findChild<QWidget *>(u"cancelJob"_s), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(noticeOf(desk).contains(u"cancelled"), test::Patience);
        QVERIFY(desk.find("retrain")->isEnabled());
        QCOMPARE(Database(desk.libraryPath()).integer("SELECT count(*) FROM models"), 1);
    }
};

QTEST_MAIN(ModelsPageTest)
#include "models_page_test.moc"
