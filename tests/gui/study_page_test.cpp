#include "tests/gui/desk.h"
#include "tests/study/fixture_library.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/report_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QScrollBar>
#include <QTabBar>
#include <QTableWidget>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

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

        auto *sections = desk.find<QTabBar>("studySections");
        QScrollBar *scrolled = desk.find<ReportView>("studyReport")->verticalScrollBar();
        QTRY_VERIFY(scrolled->maximum() > 0);
        sections->setCurrentIndex(3);
        QCOMPARE(scrolled->value(), desk.find("Correlations")->y());
        scrolled->setValue(desk.find("What drives quality")->y());
        QCOMPARE(sections->tabText(sections->currentIndex()), u"What drives quality"_s);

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
        desk.find("Leniency")->findChild<QAction *>(u"copyTable"_s)->trigger();
        QVERIFY(QApplication::clipboard()->text().startsWith(u"Rater\t"));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"\n<b>D</b>\t1\t");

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
        desk.open("Study");
        desk.trigger("undo");
        desk.open("Check");
        QTRY_COMPARE_WITH_TIMEOUT(desk.figure("qualityScore"), own, Patience);
    }

    void aDroppedTableIsTakenForRatings()
    {
        const Desk desk;
        desk.open("Study");
        desk.drop({desk.scratch().write(u"marks.csv"_s, simulatedRatings())});
        QCOMPARE(desk.find<QComboBox>("importKind")->currentText(), u"Ratings"_s);
    }
};

QTEST_MAIN(StudyPageTest)
#include "study_page_test.moc"
