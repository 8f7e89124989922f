#include "core/collections/folder.h"

#include "core/assessment/phrasing.h"
#include "core/documents/read_document.h"
#include "core/error.h"

#include <QDirIterator>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

class FolderRecords : public ArticleRecords
{
public:
    FolderRecords(const QString &path, Progress progress)
        : ArticleRecords(path, u"file"_s)
        , m_folder(path)
        , m_progress(std::move(progress))
    {
        QStringList others;
        for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString name = m_folder.relativeFilePath(files.next());
            // Word's lock files, and what a browser saves beside a page.
            if (!files.fileName().startsWith(u"~$") && !name.contains(u"_files/"))
                (isDocumentPath(name) ? m_names : others) += name;
        }
        if (m_names.isEmpty())
            throw Error(
                u"%1 holds no documents: text, Markdown, DOCX, ODT, PDF or HTML. Tables are imported by name."_s
                    .arg(path));
        m_names.sort();
        others.sort();
        if (!others.isEmpty())
            about.notices += u"Passed over as not documents: %1, such as %2."_s.arg(
                countText(others.size(), u"file"_s, u"files"_s), others.front());
    }

    std::optional<CollectedArticle> nextArticle() override
    {
        constexpr qsizetype MostNotices = 20;
        if (m_read == m_names.size())
            return std::nullopt;
        if (m_progress)
            m_progress(u"Reading %1"_s.arg(m_folder.dirName()), m_read, m_names.size());
        const QString &name = m_names[m_read++];
        CollectedArticle article{.id = m_folder.dirName() + u'/' + name, .position = m_read};
        try {
            article.document = readDocument(m_folder.filePath(name));
        } catch (const Error &failure) {
            article.problem = messageOf(failure);
        }
        if (!article.document.notices.isEmpty() && about.notices.size() < MostNotices)
            about.notices += u"%1: %2"_s.arg(name, article.document.notices.join(u' '));
        return article;
    }

    double shareRead() const override
    {
        return static_cast<double>(m_read) / static_cast<double>(m_names.size());
    }

private:
    QDir m_folder;
    Progress m_progress;
    QStringList m_names;
    qsizetype m_read = 0;
};

} // namespace

std::unique_ptr<ArticleRecords> openFolder(const QString &path, const Progress &progress)
{
    return std::make_unique<FolderRecords>(QDir::cleanPath(QDir(path).absolutePath()), progress);
}

} // namespace copydesk
