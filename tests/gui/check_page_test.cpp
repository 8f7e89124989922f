#include "core/files.h"
#include "core/measures/measures.h"
#include "tests/gui/desk.h"
#include "ui/plots/plot.h"
#include "ui/widgets/parts.h"

#include <csignal>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

class CheckPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void goesFromPasteToPlots()
    {
        const Desk desk;
        desk.paste(sampleText(u"good"_s));
        QCOMPARE(desk.headline()->text(), m_good.title);
        QCOMPARE(desk.body()->text(), m_good.body);
        QVERIFY(desk.waitForScores());

        const QJsonValue expected =
            runCli({u"score"_s, u"-"_s, u"--format=jsonl"_s}, sampleText(u"good"_s).toUtf8())
                .jsonLines()
                .value(0);
        for (const MeasureInfo &measure : measures()) {
            const double score =
                (measure.id == Measure::Quality ? expected[measure.key]
                                                : expected[u"aspects"][measure.key])[u"score"]
                    .toDouble();
            VERIFY_NEAR(desk.figure(qPrintable(measure.key + u"Score"_s)), score, 0.0501);
            const auto *plot = desk.find<Plot>(qPrintable(measure.key + u"Plot"_s));
            QVERIFY(plot->isVisible());
            QCOMPARE(plot->findChild<QCPBars *>()->dataCount(), 20);
            VERIFY_NEAR(plot->findChild<QCPItemLine *>()->start->key(), score, 1e-3);
            VERIFY_CONTAINS(plot->describe(score), u"news stories of");
        }
        QCOMPARE(desk.find<QCPBars>("dwellBars")->dataCount(), 13);
        VERIFY_CONTAINS(desk.shown("dwellQ"), QString::number(expected[u"dwell"][u"q"].toDouble(), 'f', 1));
        VERIFY_CONTAINS(desk.shown("provenance"), u"model-labelled");
        VERIFY_CONTAINS(desk.shown("device"), u"Scoring on");
        QCOMPARE(desk.find<QScrollArea>("scores")->horizontalScrollBar()->maximum(), 0);
    }

    void scoresFollowTheTypingAndShowTheChange()
    {
        const Desk desk;
        desk.click("goodSample");
        QVERIFY(desk.waitForScores());
        const double before = desk.figure("descriptivenessScore");
        desk.headline()->selectAll();
        QTest::keyClicks(desk.headline(), u"Ten cakes you must bake"_s);
        QTRY_VERIFY_WITH_TIMEOUT(desk.figure("descriptivenessScore") < before - 1, Patience);
        QTRY_VERIFY_WITH_TIMEOUT(
            desk.shown("qualityChange").contains(QRegularExpression(u"^−.* since first pasted"_s)), Patience);
    }

    void aKilledWorkerComesBack()
    {
        const Desk desk;
        desk.click("weakSample");
        QVERIFY(desk.waitForScores());
        const double weak = desk.figure("qualityScore");
        const qint64 killed = desk.window().worker().processId();
        QCOMPARE(kill(static_cast<pid_t>(killed), SIGKILL), 0);

        desk.body()->selectAll();
        desk.paste(m_good.body);
        QTRY_VERIFY_WITH_TIMEOUT(desk.figure("qualityScore") > weak + 1, Patience);
        QVERIFY(desk.window().worker().processId() != killed);
        QCOMPARE(desk.body()->text(), m_good.body);
    }

    void aMissingEncoderIsExplainedAndCanBeRetried()
    {
        const Scratch folder;
        const QString encoder = folder.filePath(u"encoder"_s);
        const Desk desk({u"--encoder"_s, encoder});
        desk.paste(sampleText(u"good"_s));
        auto *notice = desk.find<Notice>("workerNotice");
        QTRY_VERIFY_WITH_TIMEOUT(notice->message().contains(encoder), Patience);

        QVERIFY(QFile::link(QString::fromUtf8(runCli({u"fetch-encoder"_s}).output.trimmed()), encoder));
        notice->findChild<QPushButton *>()->click();
        QVERIFY(desk.waitForScores());
        QVERIFY(!notice->isVisible());
    }

    void badInputGetsAReason()
    {
        Desk desk;
        desk.paste(u"The gate failed again. "_s.repeated(12'501));
        VERIFY_CONTAINS(desk.find<Notice>("problem")->message(), u"50,000 words");
        QCOMPARE(desk.body()->text(), QString());

        desk.paste(u"the news "_s.repeated(80));
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("noScoreReason").contains(u"English prose"), Patience);
        QCOMPARE(desk.shown("qualityScore"), QString());

        desk.reopen(desk.scratch().write(u"<b>photo.txt"_s, "\x89PNG\0\0"_ba));
        QTRY_VERIFY_WITH_TIMEOUT(
            desk.find<Notice>("problem")->message().contains(u"<b>photo.txt is a binary file"), Patience);
    }

    void oneKeyStepsThroughFindingsAndADismissedOneStaysDismissed()
    {
        Desk desk;
        desk.click("weakSample");
        QVERIFY(desk.waitForScores());
        const auto count = desk.body()->extraSelections().size();
        for (int step = 0; step < count && !desk.shown("findingMessage").contains(u"gonna"); ++step)
            QTest::keyClick(desk.body(), Qt::Key_F8);
        QCOMPARE(desk.body()->text().mid(desk.body()->textCursor().position(), 5), u"gonna"_s);

        QTest::keyClick(desk.body(), Qt::Key_D, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(desk.body()->extraSelections().size(), count - 1, Patience);
        desk.reopen();
        QVERIFY(desk.waitForScores());
        QCOMPARE(desk.body()->extraSelections().size(), count - 1);
        desk.trigger("restoreFindings");
        QTRY_COMPARE_WITH_TIMEOUT(desk.body()->extraSelections().size(), count, Patience);
    }

    void adviceLeadsToItsPassage()
    {
        const Desk desk;
        desk.click("weakSample");
        QVERIFY(desk.waitForScores());
        QVERIFY(desk.find("advice3")->isVisible());
        desk.click("advice1");
        const QString aspect = desk.find("advice1")->accessibleDescription().section(u' ', 0, 0);
        VERIFY_CONTAINS(desk.shown("findingHeading"), aspect);
    }

    void comparesHeadlines()
    {
        const Desk desk;
        desk.click("weakSample");
        desk.trigger("compareHeadlines");
        const QString other = u"Why parking in Marrowby is about to cost you more"_s;
        QTest::keyClicks(desk.find("headline2"), other);
        const auto appeal = [&](const char *label) { return desk.shown(label).left(3).toDouble(); };
        QTRY_VERIFY_WITH_TIMEOUT(appeal("attractiveness2") > appeal("attractiveness0") + 0.5, Patience);

        desk.click("use2");
        QCOMPARE(desk.headline()->text(), other);
        QCOMPARE(desk.find<QLineEdit>("headline2")->text(), u"Council news"_s);
    }

    void savesAOnePageReportInWhichTextStaysText()
    {
        const Desk desk;
        desk.paste(u"<b>Council</b> news %1\n"_s + sampleArticle(u"weak"_s).body);
        QVERIFY(desk.waitForScores());
        const auto save = [&](const QString &name) {
            desk.trigger("saveReport");
            desk.chooseFile(desk.scratch().filePath(name));
            return readFile(desk.scratch().filePath(name));
        };
        const QByteArray html = save(u"report.html"_s);
        QVERIFY(html.contains("<h1>&lt;b&gt;Council&lt;/b&gt; news %1</h1>"));
        QVERIFY(html.contains("Editorial quality: " + desk.shown("qualityScore").toUtf8()));
        QCOMPARE(save(u"report.pdf"_s).count("/Type /Page\n"), 1);
    }

    void allIsReachableByKeyboardAndNamed()
    {
        const Desk desk;
        desk.click("weakSample");
        QVERIFY(desk.waitForScores());
        QStringList visited;
        do {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            visited +=
                QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
        } while (!desk.body()->hasFocus() && visited.size() < 100);
        QVERIFY(!visited.contains(QString()));
        QStringList expected{u"Editorial quality"_s, u"Dwell time"_s};
        for (const MeasureInfo &aspect : aspects())
            expected += aspect.name;
        expected << u"Headline"_s << u"Body"_s;
        visited.removeIf([&](const QString &name) { return !expected.contains(name); });
        QCOMPARE(visited.join(u", "), expected.join(u", "));
    }

private:
    const Article m_good = sampleArticle(u"good"_s);
};

QTEST_MAIN(CheckPageTest)
#include "check_page_test.moc"
