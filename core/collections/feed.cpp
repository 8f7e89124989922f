#include "core/collections/feed.h"

#include "core/assessment/phrasing.h"
#include "core/collections/feed_item.h"
#include "core/digest.h"
#include "core/error.h"
#include "core/files.h"
#include "core/web/decoding.h"
#include "core/web/fetch.h"

#include <QRegularExpression>
#include <QStringConverter>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString feedOpening(QByteArrayView bytes)
{
    constexpr qsizetype Reach = 8192;
    return decodedText(bytes.first(std::min(bytes.size(), Reach)), {});
}

QRegularExpressionMatch feedRoot(const QString &opening)
{
    static const QRegularExpression root(
        uR"(\A(?:\s|<\?[^>]*>|<!--(?s:.*?)-->|<!DOCTYPE[^>\[]*(?:\[[^\]]*\])?\s*>)*+<(?<prefix>\w+:)?(?<name>rss|RDF|feed)\b(?<attributes>[^>]*)>)"_s);
    return root.match(opening);
}

class FeedRecords : public ArticleRecords
{
public:
    /// `file`, if there is one, is what `bytes` are mapped from.
    FeedRecords(const QString &name, const Fetched &feed, std::unique_ptr<QFile> file = {})
        : ArticleRecords(name, u"item"_s)
        , m_file(std::move(file))
        , m_bytes(QStringConverter::encodingForData(feed.bytes).value_or(QStringConverter::Utf8)
                          == QStringConverter::Utf8
                      ? feed.bytes
                      : decodedText(feed.bytes, {}).toUtf8())
        , m_rest(viewOf(m_bytes))
        , m_encoding(declaredEncoding(feed.contentType + m_bytes.left(200)))
        , m_context{feed.url, {}}
    {
        static const QRegularExpression declaration(uR"(xmlns:(\w+)\s*=\s*["']([^"']*))"_s);
        const auto root = feedRoot(feedOpening(m_bytes));
        if (!root.hasMatch())
            throw Error(u"%1 is not an RSS or Atom feed, nor a WordPress export."_s.arg(name));
        for (const auto &match : declaration.globalMatch(root.captured(u"attributes")))
            m_context.namespaces[match.captured(1)] = match.captured(2);
        m_tag = root.captured(u"name") == u"feed" ? root.captured(u"prefix").toStdString() + "entry" : "item";
        m_rootEnd = u"</%1%2"_s.arg(root.captured(u"prefix"), root.captured(u"name")).toStdString();
    }

    std::optional<CollectedArticle> nextArticle() override
    {
        constexpr std::size_t LargestItem = 16'000'000;
        for (auto start = findTag("<" + m_tag); start != std::string_view::npos;
             start = findTag("<" + m_tag)) {
            m_rest.remove_prefix(start);
            ++m_position;
            const auto end = m_rest.find('>', findTag("</" + m_tag));
            const std::string_view xml = m_rest.substr(0, std::min(end, m_rest.size()) + 1);
            m_rest.remove_prefix(xml.size());
            if (end == std::string_view::npos)
                return CollectedArticle{.position = m_position,
                                        .problem = u"the file is cut short here. Export it again."_s};
            if (xml.size() > LargestItem)
                return CollectedArticle{.position = m_position,
                                        .problem = u"it is larger than the limit of 16 MB."_s};

            FeedItem item = readFeedItem(decodedText(xml, m_encoding), m_context);
            m_mended += item.wasMended ? 1 : 0;
            m_others += item.isArticle ? 0 : 1;
            item.article.position = m_position;
            if (item.isArticle)
                return std::move(item.article);
        }
        addNotices();
        return std::nullopt;
    }

    double shareRead() const override
    {
        return 1 - static_cast<double>(m_rest.size()) / static_cast<double>(m_bytes.size());
    }

private:
    /// Looks past CDATA and comments, in which a story may speak of an <item>.
    std::size_t findTag(const std::string &opening) const
    {
        for (auto at = m_rest.find('<'); at != std::string_view::npos; at = m_rest.find('<', at)) {
            const std::string_view here = m_rest.substr(at);
            if (here.starts_with("<![CDATA["))
                at = m_rest.find("]]>", at);
            else if (here.starts_with("<!--"))
                at = m_rest.find("-->", at);
            else if (here.starts_with(opening)
                     && here.substr(opening.size(), 1).find_first_of("> \t\r\n") == 0)
                return at;
            else
                ++at;
        }
        return std::string_view::npos;
    }

    void addNotices()
    {
        const auto items = [](qint64 &count) {
            return countText(std::exchange(count, 0), u"item"_s, u"items"_s);
        };
        if (m_mended > 0)
            about.notices +=
                u"Control characters, which XML forbids, were read as spaces in %1."_s.arg(items(m_mended));
        if (m_others > 0)
            about.notices +=
                u"Passed over as pictures, pages, menus or in the bin: %1."_s.arg(items(m_others));
        if (!m_rest.empty() && m_rest.find(m_rootEnd) == std::string_view::npos)
            about.notices += u"%1 is cut short, so articles may be missing."_s.arg(about.name);
        m_rest = {};
    }

    std::unique_ptr<QFile> m_file;
    QByteArray m_bytes;
    std::string_view m_rest;
    QByteArray m_encoding;
    FeedContext m_context;
    std::string m_tag;
    std::string m_rootEnd;
    qint64 m_position = 0;
    qint64 m_mended = 0;
    qint64 m_others = 0;
};

} // namespace

bool isFeed(QByteArrayView bytes)
{
    return feedRoot(feedOpening(bytes)).hasMatch();
}

std::unique_ptr<ArticleRecords> openFeed(const QString &path)
{
    // A newspaper's WordPress export can run to gigabytes.
    auto file = openForReading(path);
    const auto *mapped = reinterpret_cast<const char *>(file->map(0, file->size()));
    const Fetched feed{.bytes = mapped != nullptr ? QByteArray::fromRawData(mapped, file->size())
                                                  : file->read(LargestDocumentBytes)};
    return std::make_unique<FeedRecords>(path, feed, std::move(file));
}

std::unique_ptr<ArticleRecords> openFeed(const Fetched &feed)
{
    return std::make_unique<FeedRecords>(feed.url.toDisplayString(QUrl::RemoveUserInfo), feed);
}

} // namespace copydesk
