#include "core/collections/feed_item.h"

#include "core/text/article.h"
#include "core/text/asides.h"
#include "core/text/words.h"
#include "core/web/outline.h"
#include "core/web/plain_text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// An item's values by names such as "content:encoded", with the usual prefixes whatever the feed's own.
using ItemFields = QHash<QString, QStringList>;

QString usualName(QStringView name, const FeedContext &context)
{
    static const QList<std::pair<QString, QString>> prefixes{{u"/excerpt/"_s, u"excerpt:"_s},
                                                             {u"wordpress.org/export"_s, u"wp:"_s},
                                                             {u"modules/content"_s, u"content:"_s},
                                                             {u"purl.org/dc/"_s, u"dc:"_s},
                                                             {u"/Atom"_s, {}}};
    const qsizetype colon = name.indexOf(u':');
    const QString address = colon < 0 ? QString() : context.namespaces.value(name.first(colon).toString());
    for (const auto &[mark, prefix] : prefixes) {
        if (address.contains(mark))
            return prefix + name.sliced(colon + 1).toString();
    }
    return name.toString();
}

/// The contents of the element that has just started. Elements within it come out as HTML.
QString contentsOf(QXmlStreamReader &reader)
{
    const bool isXhtml = reader.attributes().value(u"type"_s) == u"xhtml";
    QString contents;
    for (int depth = 1; depth > 0 && !reader.atEnd();) {
        reader.readNext();
        const auto tag = [&] { return reader.qualifiedName().toString().section(u':', -1); };
        if (reader.isStartElement()) {
            ++depth;
            contents += u"<%1 class=\"%2\"%3>"_s.arg(
                tag(), reader.attributes().value(u"class"_s).toString().toHtmlEscaped(),
                tag() == u"a" ? u" href"_s : QString());
        } else if (reader.isEndElement()) {
            contents += --depth > 0 && tag() != u"br" ? u"</%1>"_s.arg(tag()) : QString();
        } else if (reader.isCharacters()) {
            contents += isXhtml ? reader.text().toString().toHtmlEscaped() : reader.text().toString();
        }
    }
    return contents.trimmed();
}

/// From Atom's <name>, or from RSS's "address (name)".
QString authorNameIn(const QString &author)
{
    static const QRegularExpression name(uR"(<name[^<>]*+>([^<]*)|\A[^\s@]++@\S++ \((.+)\)\z)"_s);
    const auto match = name.match(author);
    return match.hasMatch() ? match.captured(match.lastCapturedIndex()) : author;
}

void addItemField(ItemFields &fields, QXmlStreamReader &reader, const FeedContext &context)
{
    const QString name = usualName(reader.qualifiedName(), context);
    const QXmlStreamAttributes attributes = reader.attributes();
    const auto attribute = [&](const QString &key) { return attributes.value(key).toString(); };
    QString value = contentsOf(reader);
    if (name == u"link" && value.isEmpty()) {
        value = attribute(u"rel"_s).isEmpty() || attribute(u"rel"_s) == u"alternate" ? attribute(u"href"_s)
                                                                                     : QString();
    } else if (name == u"category" && attribute(u"domain"_s).endsWith(u"tag")) {
        value.clear();
    } else if (name == u"category" && value.isEmpty()) {
        value = attribute(attributes.hasAttribute(u"label"_s) ? u"label"_s : u"term"_s);
    } else if (name == u"author") {
        value = authorNameIn(value);
    } else if (name == u"title" && attribute(u"type"_s).endsWith(u"html")) {
        value = plainTextOf(value);
    }
    if (!value.isEmpty() && !value.startsWith(u"0000-00-00")) // WordPress's date for a draft.
        fields[name] += value;
}

/// Feeds are often not quite XML: they have bare ampersands and HTML's entities.
QString withAmpersandsEscaped(const QString &xml)
{
    static const QRegularExpression bare(
        uR"(<!\[CDATA\[(?s:.*?)(?:\]\]>|\z)(*SKIP)(*FAIL)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[[:xdigit:]]+);))"_s);
    return QString(xml).replace(bare, u"&amp;"_s);
}

bool isWordPressArticle(const QString &type, const QString &status)
{
    static const QRegularExpression otherType(
        uR"(\A(?:attachment|page|nav_menu_item|revision|custom_css|customize_changeset|oembed_cache|feedback|(?:wp|acf|wpcf7|elementor)[_-].*)\z)"_s);
    return !otherType.match(type).hasMatch() && status != u"trash" && status != u"auto-draft";
}

bool isCutShort(const QString &text)
{
    static const QRegularExpression ending(
        uR"((?:…|\.\.\.)[\])]?\s*(?i:(?:continue reading|read (?:more|on|the full))\b.{0,200})?\z|(?i:continue reading|read more)[ »→]*\z)"_s);
    return ending.match(text.right(300)).hasMatch();
}

void takeStory(CollectedArticle &article, const QString &content, const QString &description)
{
    constexpr int FewestWordsOfStory = 150;
    const QString text = plainTextOf(content.isEmpty() ? description : content);
    const QString story =
        text.size() > MaxArticleCharacters ? text : withAsidesRemoved(text, findAsides(text));
    const bool isShort = countWords(story) < FewestWordsOfStory;
    const bool breaksOff = isCutShort(text) || isCutShort(story);
    const bool isTeaser = content.isEmpty() ? isShort || breaksOff : isShort && breaksOff;
    (isTeaser ? article.teaser : article.document.body) = story;
}

} // namespace

FeedItem readFeedItem(QString xml, const FeedContext &context)
{
    static const QRegularExpression control(
        uR"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}]|&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#x0*(?i:[0-8bcef]|1[[:xdigit:]]);)"_s);
    FeedItem item{.wasMended = xml.contains(control)};
    QXmlStreamReader reader(withAmpersandsEscaped(xml.replace(control, u" "_s)));
    reader.setNamespaceProcessing(false);
    ItemFields fields;
    reader.readNextStartElement();
    while (reader.readNextStartElement())
        addItemField(fields, reader, context);

    const auto all = [&](const QString &names) {
        for (const QString &name : names.split(u' ')) {
            if (fields.contains(name))
                return fields[name];
        }
        return QStringList();
    };
    const auto first = [&](const QString &names) { return all(names).value(0); };
    item.isArticle = isWordPressArticle(first(u"wp:post_type"_s), first(u"wp:status"_s));
    if (!item.isArticle)
        return item;

    CollectedArticle &article = item.article;
    Document &document = article.document;
    article.id = first(u"wp:post_id guid id"_s);
    article.date = first(u"wp:post_date_gmt wp:post_date published pubDate dc:date updated"_s);
    document.title = withEntitiesDecoded(first(u"title dc:title"_s)).simplified();
    document.section = withEntitiesDecoded(first(u"category dc:subject"_s)).simplified();
    document.author = withEntitiesDecoded(all(u"dc:creator author"_s).join(u", ")).simplified();
    document.url = first(u"feedburner:origLink link"_s);
    if (document.url.isEmpty() && article.id.startsWith(u"http"))
        document.url = article.id;
    if (!document.url.isEmpty() && QUrl(document.url).isRelative())
        document.url = context.address.resolved(QUrl(document.url)).toString(QUrl::RemoveUserInfo);
    takeStory(article, first(u"content:encoded content"_s), first(u"description summary excerpt:encoded"_s));
    if (reader.hasError())
        article.problem = u"its XML is damaged: %1"_s.arg(reader.errorString());
    return item;
}

} // namespace copydesk
