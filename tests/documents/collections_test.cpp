#include "core/collections/collections.h"
#include "core/files.h"
#include "core/library/database.h"
#include "core/library/imports.h"
#include "core/web/fetch.h"
#include "tests/support/support.h"
#include "tests/support/web_server.h"

#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

QByteArray longStory(const QByteArray &subject)
{
    return ("The " + subject + " failed on Monday and the town was flooded. ").repeated(20).trimmed();
}

QByteArray rssOf(const QByteArray &items)
{
    return "<?xml version='1.0'?>\n<rss xmlns:content='http://purl.org/rss/1.0/modules/content/' "
           "xmlns:wp='http://wordpress.org/export/1.2/'>"
           "<channel><title>Valley News</title>"
           + items + "</channel></rss>";
}

QByteArray itemOf(const QByteArray &title, const QByteArray &fields)
{
    return "<item><title>" + title + "</title>" + fields + "</item>";
}

QByteArray encoded(const QByteArray &html)
{
    return "<content:encoded><![CDATA[" + html + "]]></content:encoded>";
}

struct Collected {
    std::vector<CollectedArticle> articles;
    QStringList notices;
};

Collected collect(const QString &source)
{
    Collected collected;
    const auto records = openArticleRecords(source);
    while (auto article = records->nextArticle())
        collected.articles.push_back(std::move(*article));
    collected.notices = records->about.notices;
    return collected;
}

} // namespace

class CollectionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFullStoryIsPreferredAndTeasersAreMarked()
    {
        const QByteArray teaser = "<description>A gate failed.</description>";
        const QByteArray full = encoded("<p>The whole <b>story</b> of an &lt;item&gt;.</p><!-- </item> -->");
        const auto [articles, notices] = collect(m_scratch.write(
            u"feed.xml"_s,
            rssOf(itemOf("A", teaser + full) + itemOf("B", full + teaser) + itemOf("C", teaser)
                  + itemOf("D", "<description>" + longStory("gate") + "</description>")
                  + itemOf("E", "<description>" + longStory("gate") + " [&#8230;]</description>")
                  + itemOf("F", encoded("It failed… <a href=x>Continue reading</a>")))));
        QCOMPARE(articles.size(), 6);
        QCOMPARE(articles[0].document.body, u"The whole story of an <item>."_s);
        QCOMPARE(articles[1].document.body, articles[0].document.body);
        QCOMPARE(articles[3].document.body.toUtf8(), longStory("gate"));
        for (const int index : {2, 4, 5})
            QVERIFY(articles[index].document.body.isEmpty() && !articles[index].teaser.isEmpty());
        QCOMPARE(notices, {});
    }

    void atomAndRssOneAreRead()
    {
        const auto atom =
            collect(
                m_scratch.write(u"feed"_s,
                                "\n<feed xmlns='http://www.w3.org/2005/Atom'><entry><id>tag:1</id><title "
                                "type='html'>Q&amp;amp;A</title>"
                                "<link rel='enclosure' href='https://x.example/a.mp3'/><link "
                                "href='https://x.example/qa'/><source><title>Other</title></source>"
                                "<author><name>Ana Ruiz</name><email>a@x.example</email></author><category "
                                "term='Local'/><updated>2026-03-05T00:00:00Z</updated>"
                                "<published>2026-03-04T00:00:00Z</published><content type='xhtml'><div><p>1 "
                                "&lt; 2.</p><p>So it is.</p></div></content></entry></feed>"))
                .articles.at(0);
        QCOMPARE(
            (QStringList{atom.id, atom.document.title, atom.document.url, atom.document.author,
                         atom.document.section, atom.date, atom.document.body}),
            u"tag:1|Q&A|https://x.example/qa|Ana Ruiz|Local|2026-03-04T00:00:00Z|1 < 2.\n\nSo it is."_s.split(
                u'|'));

        const auto rdf =
            collect(m_scratch.write(
                        u"feed.rdf"_s,
                        "<?xml version='1.0' encoding='ISO-8859-1'?><rdf:RDF "
                        "xmlns:d='http://purl.org/dc/elements/1.1/'><channel><items/></channel>"
                        "<item rdf:about='a'><title>Caf\xE9 & <![CDATA[<b>]]>&nbsp;bar</title><d:creator>Bo "
                        "Li</d:creator></item></rdf:RDF>"))
                .articles;
        QCOMPARE(rdf.size(), 1);
        QCOMPARE(rdf[0].document.title, u"Café & <b> bar"_s);
        QCOMPARE(rdf[0].document.author, u"Bo Li"_s);
    }

    void aControlCharacterInAWordPressExportCostsOneWarning()
    {
        const auto post = [](const QByteArray &id, const QByteArray &text) {
            return itemOf("Post " + id,
                          encoded(text) + "<wp:post_id>" + id
                              + "</wp:post_id><wp:post_type>post</wp:post_type><pubDate>Wed, 04 Mar 2026 "
                                "09:00:00 +0000</pubDate>"
                                "<category domain='post_tag'>dams</category><category "
                                "domain='category'>Local</category><wp:comment><wp:comment_content>First!</"
                                "wp:comment_content></wp:comment>");
        };
        const QString file = m_scratch.write(
            u"export.xml"_s, rssOf(post("1", "One.") + post("2", "Two\x0Blines.") + post("3", "Three.")));
        const QString library = m_scratch.filePath(u"wordpress.copydesk"_s);
        const QStringList command{u"--library"_s, library, u"import"_s,
                                  u"articles"_s,  file,    u"--format=json"_s};
        const QJsonObject outcome = runCli(command).jsonLines().value(0);
        QCOMPARE(outcome[u"added"], 3);
        QCOMPARE(importOutcomeFromJson(outcome).notices.size(), 1);
        QCOMPARE(
            Database(library)
                .strings(
                    "SELECT id || section || published || body FROM articles JOIN texts ON texts.key = text")
                .value(1),
            u"2Local1772614800000Two lines."_s);
        QCOMPARE(runCli(command).jsonLines().value(0)[u"duplicate"], 3);
    }

    void aDamagedItemCostsOnlyItself()
    {
        const auto [articles, notices] = collect(m_scratch.write(
            u"damaged.xml"_s,
            rssOf(itemOf("<b>A", {}) + itemOf("Logo", "<wp:post_type>attachment</wp:post_type>")
                  + itemOf("B", {}) + itemOf("C", {}))
                .chopped(20)));
        QCOMPARE(articles.size(), 3);
        VERIFY_CONTAINS(articles[0].problem, u"damaged");
        QCOMPARE(articles[1].problem, QString());
        QCOMPARE(articles[1].position, 3);
        VERIFY_CONTAINS(articles[2].problem, u"cut short");
        VERIFY_CONTAINS(notices.join(u' '), u"in the bin: 1 item");
        VERIFY_CONTAINS(failureOf([&] { collect(m_scratch.write(u"other.xml"_s, "<urlset/>")); }),
                        u"not an RSS or Atom feed");
    }

    void everyFileOfAFolderIsAccountedFor()
    {
        for (const QString &name : {u"march/a.txt"_s, u"march/sport/a.md"_s, u"march/~$a.docx"_s,
                                    u"march/photo.jpg"_s, u"march/z.pdf"_s})
            m_scratch.write(name, "Gate fails\n\nIt broke.");
        const auto [articles, notices] = collect(m_scratch.filePath(u"march/"_s));
        QCOMPARE(articles.size(), 3);
        QCOMPARE(articles[1].id, u"march/sport/a.md"_s);
        QCOMPARE(articles[1].document.title, u"Gate fails"_s);
        VERIFY_CONTAINS(articles[2].problem, u"z.pdf");
        VERIFY_CONTAINS(notices.join(u' '), u"photo.jpg");
    }

    void aPageIsFetchedThroughRedirects()
    {
        WebServer site;
        const QString page = site.serve("/dam", {"<h1>Gate fails</h1><p>" + longStory("gate"), "200 OK",
                                                 "Content-Type: text/html\r\n", 150});
        site.redirect("/b", u"dam"_s);
        const Document document = collect(site.redirect("/a", site.url("/b"))).articles.at(0).document;
        QCOMPARE(document.title, u"Gate fails"_s);
        QCOMPARE(document.url, page);
    }

    void aFailedFetchNamesItsCause()
    {
        WebServer site;
        const auto failure = [](const QString &url, const FetchLimits &limits = {}) {
            return failureOf([&] { fetch(QUrl(url), limits); });
        };
        VERIFY_CONTAINS(failure(site.url("/missing")), u"404 Not Found");
        VERIFY_CONTAINS(failure(site.serve("/down", {"Sorry", "503 Busy"})), u"503 Busy");
        VERIFY_CONTAINS(failure(site.redirect("/loop", u"/loop"_s)), u"more than 10 times");
        VERIFY_CONTAINS(failure(site.redirect(
                            "/file", QUrl::fromLocalFile(m_scratch.write(u"own.txt"_s, "Mine")).toString())),
                        u"only http and https");
        VERIFY_CONTAINS(failure(site.serve("/slow", {.delay = 60'000}), {.silence = 200ms}), u"sent nothing");
        VERIFY_CONTAINS(failure(site.serve("/endless", {.dribbles = true}), {.time = 300ms}),
                        u"had not all come");
        VERIFY_CONTAINS(failure(site.serve("/large", {QByteArray(200'000, 'x')}), {.bytes = 100'000}),
                        u"limit of 0.1 MB");
        VERIFY_CONTAINS(failure(site.serve("/cut", {"Half", "200 OK", "Content-Length: 99\r\n"})),
                        u"Cannot fetch");
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            fetch(QUrl(site.url("/slow")), {}, [](const QString &, qint64, qint64) { throw Cancelled(); }));
    }

    void aWatchedFeedFetchesEachStoryOnceAndOnlyFromItsOwnSite()
    {
        WebServer site;
        const WebServer elsewhere;
        const auto teaser = [](const QByteArray &title, const QString &link) {
            return itemOf(title, "<link>" + link.toUtf8() + "</link><description>" + title
                                     + " failed.</description>");
        };
        site.serve("/dam", {"<html><p>" + longStory("dam")});
        const QByteArray items = teaser("Dam", u"/dam"_s) + teaser("Gone", site.url("/gone"))
                                 + teaser("Away", elsewhere.url("/a"))
                                 + teaser("Moved", site.redirect("/moved", elsewhere.url("/b")));
        const QString feed = site.serve("/feed", {rssOf(items)});
        const QString library = m_scratch.filePath(u"feeds.copydesk"_s);
        const auto feeds = [&](const QStringList &arguments) {
            return runCli(QStringList{u"--library"_s, library, u"feeds"_s} + arguments);
        };

        QCOMPARE(feeds({u"add"_s, feed, u"--fetch-pages"_s}).exitCode, 0);
        QCOMPARE(site.requests(), {});
        QCOMPARE(feeds({u"check"_s, u"--due"_s, u"--format=json"_s}).jsonLines().value(0)[u"added"], 4);
        QCOMPARE(Database(library).strings("SELECT title FROM articles WHERE NOT is_teaser"), {u"Dam"_s});
        QCOMPARE(feeds({u"check"_s, u"--due"_s}).output, QByteArray());

        site.serve("/feed", {rssOf(itemOf("New", encoded(longStory("pump"))) + items)});
        QVERIFY(feeds({u"check"_s}).output.contains("1 added, 0 updated, 4 duplicate"));
        QCOMPARE(site.requests().count("/dam"), 1);
        QCOMPARE(elsewhere.requests(), {});

        site.serve("/feed", {{}, "500 Broken"});
        QCOMPARE(feeds({u"check"_s}).exitCode, 1);
        QVERIFY(feeds({u"list"_s}).output.contains("500 Broken"));
        QCOMPARE(feeds({u"remove"_s, feed}).exitCode, 0);
        QCOMPARE(Database(library).integer("SELECT count(*) FROM articles WHERE NOT is_teaser"), 2);
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(CollectionsTest)
#include "collections_test.moc"
