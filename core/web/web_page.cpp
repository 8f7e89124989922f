#include "core/web/web_page.h"

#include "core/digest.h"
#include "core/json.h"
#include "core/web/decoding.h"
#include "core/web/main_text.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringConverter>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The page's own schema.org description of its article.
QJsonObject describedArticle(const Outline &page)
{
    QList<QJsonValue> pending;
    for (const QByteArray &script : page.linkedData) {
        const auto json = QJsonDocument::fromJson(script);
        pending += json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
    }
    while (!pending.isEmpty()) {
        const QJsonValue value = pending.takeFirst();
        if (value[u"headline"].isString())
            return value.toObject();
        for (const QJsonValueConstRef item : (value.isArray() ? value : value[u"@graph"]).toArray())
            pending += item;
    }
    return {};
}

/// Of a person or a section, which may be a name, an object with a name, or a list of either.
QStringList namesIn(const QJsonValue &value)
{
    QStringList names;
    for (const QJsonValueConstRef item : value.isArray() ? value.toArray() : QJsonArray{value})
        names += withEntitiesDecoded(item.isString() ? item.toString() : item.toObject()[u"name"].toString())
                     .simplified();
    names.removeAll(QString());
    return names;
}

QString firstGiven(const QStringList &texts)
{
    const auto given = std::ranges::find_if_not(texts, &QString::isEmpty);
    return given != texts.end() ? *given : QString();
}

QSet<QString> distinctWordsIn(const QString &text)
{
    static const QRegularExpression gap(uR"(\W+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = text.toLower().split(gap, Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

/// "Gate fails | Valley News" is "Gate fails".
QString withoutSiteName(const QString &title)
{
    static const QRegularExpression siteName(uR"(\s[|–—·»-]\s(?:\S+\s?){1,5}\z)"_s);
    const QString rest = QString(title).remove(siteName);
    return 2 * rest.size() >= title.size() || title.contains(u" | ") ? rest : title;
}

/// The heading that readers see, told from the others by its likeness to the titles given to machines.
QString headlineOf(const Outline &page, const QJsonObject &article)
{
    const QStringList titles{withEntitiesDecoded(article[u"headline"].toString()).simplified(),
                             withoutSiteName(page.meta[u"og:title"_s]),
                             withoutSiteName(page.meta[u"<title>"_s])};
    QList<QSet<QString>> titleWords;
    for (const QString &title : titles)
        titleWords += distinctWordsIn(title);

    QString headline = firstGiven(titles);
    double best = 0.5;
    for (const Outline::Block &block : page.blocks) {
        const Outline::Element &element = page.elements[block.element];
        if (!element.isHeading())
            continue;
        const QSet<QString> words = distinctWordsIn(block.text);
        double likeness = 0;
        for (const QSet<QString> &title : std::as_const(titleWords))
            likeness = std::max(
                likeness, static_cast<double>((words & title).size())
                              / static_cast<double>(std::max({words.size(), title.size(), qsizetype{1}})));
        // A site's own name is often an <h1> too, but short, or a link home.
        if (element.tag == "h1")
            likeness += headline.isEmpty() || (words.size() > 3 && block.linked == 0) ? 0.55 : 0.1;
        if (likeness > best) {
            best = likeness;
            headline = block.text;
        }
    }
    return headline;
}

QDateTime momentOf(const QString &text)
{
    QDateTime moment = QDateTime::fromString(text, Qt::ISODate);
    if (moment.timeSpec() == Qt::LocalTime)
        moment.setTimeSpec(Qt::UTC);
    return moment;
}

} // namespace

Document readWebPage(QByteArrayView html, const QByteArray &contentType)
{
    QByteArray recoded;
    if (QStringConverter::encodingForData(html) || !html.isValidUtf8()) {
        const QByteArray sent = declaredEncoding(contentType);
        recoded = decodedText(html, sent.isEmpty() ? declaredEncoding(html) : sent).toUtf8();
        html = recoded;
    }
    const Outline page = outlineOf(viewOf(html));
    const QJsonObject article = describedArticle(page);
    const auto &meta = page.meta;

    static const QRegularExpression by(uR"(\Aby\s+)"_s, QRegularExpression::CaseInsensitiveOption);
    Document document{.title = headlineOf(page, article)};
    document.body = mainTextOf(page, document.title).join(u"\n\n");
    // A page that scripts fill in may have its story only in this description.
    const QString described = withEntitiesDecoded(article[u"articleBody"].toString()).trimmed();
    if (described.size() > 3 * document.body.size() && !described.contains(u"</"))
        document.body = described;
    document.url = firstGiven({meta[u"<canonical>"_s], meta[u"og:url"_s]});
    document.author =
        firstGiven({namesIn(article[u"author"]).join(u", "), meta[u"author"_s], meta[u"dc.creator"_s]})
            .remove(by);
    document.section = firstGiven({meta[u"article:section"_s], namesIn(article[u"articleSection"]).value(0)});
    document.published =
        momentOf(firstGiven({meta[u"article:published_time"_s], article[u"datePublished"].toString(),
                             meta[u"datepublished"_s], meta[u"<time>"_s]}));
    return document;
}

} // namespace copydesk
