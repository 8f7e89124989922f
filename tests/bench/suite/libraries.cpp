#include "tests/bench/suite/libraries.h"

#include "core/library/database.h"
#include "core/ratings/protocol.h"
#include "tests/bench/suite/processes.h"
#include "tests/support/support.h"

#include <filesystem>

using namespace Qt::StringLiterals;

namespace copydesk::bench {
namespace {

void runIn(const QString &library, const QStringList &command)
{
    runToEnd(test::cliPath(), QStringList{u"--library"_s, library} + command);
}

void copyLibrary(const QString &from, const QString &to)
{
    std::filesystem::copy_file(from.toStdString(), to.toStdString());
}

void borrowScores(const QString &library, const QString &lender)
{
    Database database(library);
    database.run("ATTACH ? AS lender", lender);
    database.transact([&] {
        database.run("INSERT INTO main.models SELECT * FROM lender.models");
        database.run("REPLACE INTO main.settings SELECT * FROM lender.settings WHERE name LIKE 'model.%'");
        for (const auto &[table, columns] : {std::pair{"scores"_L1, "model, standing"_L1},
                                             {"assessments"_L1, "model, json"_L1},
                                             {"summaries"_L1, "representation, summary"_L1}}) {
            database.run(
                u"INSERT INTO main.%1 (text, %2) SELECT own.key, %2 FROM main.texts AS own "
                "CROSS JOIN lender.%1 AS lent ON lent.text = (own.key - 1) % ? + 1"_s.arg(table, columns)
                    .toStdString(),
                Inputs::ScoredArticles);
        }
    });
}

} // namespace

Libraries::Libraries(const Inputs &inputs)
    : m_inputs(inputs)
{
}

QString Libraries::empty() const
{
    QDir folder(m_inputs.folder().filePath(u"run"_s));
    folder.removeRecursively();
    folder.mkpath(folder.path());
    return folder.filePath(u"desk.copydesk"_s);
}

QString Libraries::copyOf(const QString &library) const
{
    const QString path = empty();
    copyLibrary(library, path);
    return path;
}

QString Libraries::unscored(qint64 articles) const
{
    return m_inputs.once(u"unscored-%1.copydesk"_s.arg(articles), [&](const QString &path) {
        runIn(path, {u"import"_s, u"articles"_s, m_inputs.articles(articles)});
        Database database(path);
        RatingProtocol{.startsWithPractice = false}.saveIn(database);
    });
}

QString Libraries::unindexed(qint64 articles) const
{
    constexpr qint64 Lenders = Inputs::ScoredArticles;
    return m_inputs.once(u"unindexed-%1.copydesk"_s.arg(articles), [&](const QString &path) {
        copyLibrary(unscored(articles), path);
        borrowScores(path, derived(u"scored"_s, Lenders, unscored(Lenders), {u"refresh"_s}));
    });
}

QString Libraries::archive(qint64 articles) const
{
    return derived(u"archive"_s, articles, unindexed(articles), {u"refresh"_s});
}

QString Libraries::rated(qint64 articles) const
{
    return derived(u"rated"_s, articles, archive(articles),
                   {u"import"_s, u"ratings"_s, m_inputs.ratings(articles)});
}

QString Libraries::withDwell(qint64 articles) const
{
    return derived(u"dwell"_s, articles, archive(articles),
                   {u"import"_s, u"dwell"_s, m_inputs.averages(articles)});
}

QString Libraries::withClicks(qint64 impressions) const
{
    return derived(u"clicks"_s, impressions, archive(Inputs::ShownArticles),
                   {u"import"_s, u"impressions"_s, m_inputs.impressions(impressions)});
}

QString Libraries::withRecommender(qint64 impressions) const
{
    return derived(u"recommender"_s, impressions, withClicks(impressions),
                   {u"recommender"_s, u"train"_s, u"--epochs=1"_s});
}

QString Libraries::teamFile(qint64 articles) const
{
    return m_inputs.once(u"team-%1.ratings"_s.arg(articles), [&](const QString &path) {
        runIn(rated(articles), {u"export"_s, u"ratings"_s, u"--out"_s, path});
    });
}

QString Libraries::derived(const QString &name, qint64 size, const QString &library,
                           const QStringList &command) const
{
    return m_inputs.once(u"%1-%2.copydesk"_s.arg(name).arg(size), [&](const QString &path) {
        copyLibrary(library, path);
        runIn(path, command);
    });
}

} // namespace copydesk::bench
