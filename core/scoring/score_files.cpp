#include "core/scoring/score_files.h"

#include "core/documents/read_document.h"
#include "core/error.h"
#include "core/formats/article_files.h"

using namespace Qt::StringLiterals;

namespace copydesk {

int scoreFiles(const std::vector<QString> &paths, Scorer &scorer,
               const std::function<void(const QString &)> &report,
               const std::function<void(const Article &, const Assessment &)> &deliver)
{
    constexpr qsizetype BatchCharacters = 250'000; // Enough to keep all cores, or a GPU, busy.
    constexpr std::size_t BatchArticles = 512;
    std::vector<Article> batch;
    QList<QStringList> notices; // From the reading of each article of the batch.
    qsizetype characters = 0;
    bool isDelivering = false;
    const auto flush = [&] {
        isDelivering = true;
        for (std::size_t index = 0; Assessment & assessment : scorer.assess(batch)) {
            assessment.warnings = notices.takeFirst() + assessment.warnings;
            deliver(batch[index++], assessment);
        }
        isDelivering = false;
        batch.clear();
        characters = 0;
    };
    const auto take = [&](Article article, const QStringList &itsNotices = {}) {
        notices.push_back(itsNotices);
        characters += article.title.size() + article.body.size();
        batch.push_back(std::move(article));
        if (characters >= BatchCharacters || batch.size() >= BatchArticles)
            flush();
    };
    int problems = 0;
    const auto complain = [&](const QString &problem) {
        ++problems;
        report(problem);
    };
    const auto takeRows = [&](Table table) {
        table.requireColumns();
        while (table.next()) {
            if (!table.problem().isEmpty())
                complain(table.place() + u": "_s + table.problem());
            else if (table[u"body"_s].isEmpty() && !table[u"teaser"_s].isEmpty())
                take(articleFromRow(table), {u"It has only a teaser, and not the story."_s});
            else
                take(articleFromRow(table));
        }
        if (table.about().isPlainText)
            std::ranges::for_each(table.about().notices, report);
    };

    for (const QString &path : paths) {
        try {
            if (isCollection(path)) {
                takeRows(openArticles(path));
            } else {
                const Document document = readDocument(path);
                take({path, document.title, document.body}, document.notices);
            }
        } catch (const Error &failure) {
            if (isDelivering) // Not the file's fault, and the next would fare no better.
                throw;
            complain(messageOf(failure));
        }
    }
    flush();
    return problems;
}

} // namespace copydesk
