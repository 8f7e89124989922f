#include "core/files.h"
#include "core/library/library.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

Draft draftSaying(const QString &body)
{
    Draft draft = Draft::blank();
    draft.body.text = body;
    return draft;
}

} // namespace

class DraftsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_path =
            m_scratch.filePath(u"%1/new.copydesk"_s.arg(QLatin1StringView(QTest::currentTestFunction())));
    }

    void aDraftComesBackWhole()
    {
        const Draft draft{
            .id = u"a"_s,
            .headline = {u"Mayor'); DROP TABLE drafts; --"_s, {{{0, 5}, {}, true, false}}},
            .body = {u"She\u00A0left 🔥\n\nToday."_s, {{{4, 8}, u"https://x.example/?a=1&b"_s, false, true}}},
            .layout = {u"# "_s, u"\n"_s, u"\r\n"_s},
            .first = {{}, u"Mayor"_s, u"She left."_s},
            .dismissedFindings = {u"side-track:1"_s},
            .otherHeadlines = {u"Mayor goes"_s},
        };
        Library(m_path).drafts.save(draft);
        QCOMPARE(Library(m_path).drafts.load(draft.id), draft);
    }

    void theLatestIsListedFirst()
    {
        Library library(m_path);
        const Draft first = draftSaying(u"one"_s);
        library.drafts.save(first);
        library.drafts.save(draftSaying(u"two"_s));
        library.drafts.save(first);
        QCOMPARE(library.drafts.list().size(), 2);
        QCOMPARE(library.drafts.list().front().opening, u"one"_s);
    }

    void twoWindowsDoNotOverwriteEachOther()
    {
        Library one(m_path);
        Library other(m_path);
        Draft draft = draftSaying(u"start"_s);
        one.drafts.save(draft);
        QVERIFY(other.drafts.load(draft.id));
        draft.body.text = u"mine"_s;
        one.drafts.save(draft);
        draft.body.text = u"theirs"_s;
        other.drafts.save(draft);

        const auto drafts = one.drafts.list();
        QCOMPARE(drafts.size(), 2);
        QCOMPARE(drafts[0].opening, u"theirs"_s);
        QCOMPARE(drafts[1].opening, u"mine"_s);
    }

    void aFullDiskIsReportedAndLosesNothing()
    {
        Library library(m_path);
        Draft draft = draftSaying(u"short"_s);
        library.drafts.save(draft);
        library.database.run("PRAGMA max_page_count = 1");
        draft.body.text = u"long "_s.repeated(20'000);
        VERIFY_CONTAINS(test::failureOf([&] { library.drafts.save(draft); }), u"full");
        QCOMPARE(library.drafts.list().at(0).opening, u"short"_s);
    }

    void refusesAndLeavesAloneWhatItDoesNotKnow_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << u"PRAGMA user_version = 999"_s << u"newer Copydesk"_s;
        QTest::newRow("foreign") << u"PRAGMA application_id = 7"_s << u"not a Copydesk library"_s;
    }

    void refusesAndLeavesAloneWhatItDoesNotKnow()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, reason);
        QFile::remove(m_path);
        Database(m_path).runScript(change.toUtf8());
        const QByteArray before = readFile(m_path);
        VERIFY_CONTAINS(test::failureOf([&] { const Database database(m_path); }), reason);
        QCOMPARE(readFile(m_path), before);
    }

    void refusesAFileThatIsNoDatabase()
    {
        const QString path = m_scratch.write(u"notes.copydesk"_s, "Some notes. "_ba.repeated(20));
        VERIFY_CONTAINS(test::failureOf([&] { const Database database(path); }), u"not a library");
    }

private:
    test::Scratch m_scratch;
    QString m_path;
};

QTEST_GUILESS_MAIN(DraftsTest)
#include "drafts_test.moc"
