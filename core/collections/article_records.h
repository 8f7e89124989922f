#pragma once

#include "core/documents/document.h"
#include "core/formats/records.h"

#include <optional>

namespace copydesk {

/// One article of a folder, a feed or a WordPress export.
struct CollectedArticle {
    QString id;
    Document document;
    QString teaser; ///< In place of the body, where that is all there is.
    QString date;   ///< As it was written, where the document has no moment.
    qint64 position = 0;
    QString problem;
};

/// Gives articles as records with the names id, title, body, teaser, url, section, author and date.
class ArticleRecords : public Records
{
public:
    ArticleRecords(const QString &name, const QString &unit);

    bool next(Record &record) final;
    /// Nothing at the end.
    virtual std::optional<CollectedArticle> nextArticle() = 0;

private:
    QByteArrayList m_cells;
};

/// Articles that have all been read already.
class ArticleList : public ArticleRecords
{
public:
    ArticleList(const QString &name, const QString &unit, std::vector<CollectedArticle> articles,
                const QStringList &notices);

    std::optional<CollectedArticle> nextArticle() override;
    double shareRead() const override;

private:
    std::vector<CollectedArticle> m_articles;
    std::size_t m_given = 0;
};

} // namespace copydesk
