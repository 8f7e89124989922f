#include "core/collections/article_records.h"

#include "core/digest.h"

using namespace Qt::StringLiterals;

namespace copydesk {

ArticleRecords::ArticleRecords(const QString &name, const QString &unit)
{
    about.name = name;
    about.unit = unit;
    about.isPlainText = true;
    about.names = u"id title body teaser url section author date"_s.split(u' ');
}

bool ArticleRecords::next(Record &record)
{
    const auto article = nextArticle();
    if (!article)
        return false;
    const Document &document = article->document;
    const QString date =
        document.published.isValid() ? document.published.toUTC().toString(Qt::ISODate) : article->date;
    m_cells.clear();
    record = {.position = article->position, .problem = article->problem};
    for (const QString &cell : {article->id, document.title, document.body, article->teaser, document.url,
                                document.section, document.author, date})
        record.cells.push_back(viewOf(m_cells.emplaceBack(cell.toUtf8())));
    return true;
}

ArticleList::ArticleList(const QString &name, const QString &unit, std::vector<CollectedArticle> articles,
                         const QStringList &notices)
    : ArticleRecords(name, unit)
    , m_articles(std::move(articles))
{
    about.notices = notices;
}

std::optional<CollectedArticle> ArticleList::nextArticle()
{
    if (m_given == m_articles.size())
        return std::nullopt;
    return std::move(m_articles[m_given++]);
}

double ArticleList::shareRead() const
{
    return m_articles.empty() ? 1 : static_cast<double>(m_given) / static_cast<double>(m_articles.size());
}

} // namespace copydesk
