#include "core/recommend/simulated_library.h"

#include "core/dwell/dwell_histogram.h"
#include "core/error.h"
#include "core/files.h"
#include "core/importing/article_import.h"
#include "core/importing/article_store.h"
#include "core/json.h"
#include "core/library/texts.h"
#include "core/statistics/statistics.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>
#include <random>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Composed of the phrases in resources/samples/made-up-news.json.
std::vector<IncomingArticle> madeUpArticles(std::uint64_t seed)
{
    constexpr int Count = 480;
    const QJsonObject phrases = jsonObjectFrom(QByteArrayView(readFile(u":/samples/made-up-news.json"_s)));
    std::mt19937_64 random(seed);
    const auto anyOf = [&](const QJsonValue &choices) {
        return choices[static_cast<qsizetype>(random() % choices.toArray().size())];
    };

    std::vector<IncomingArticle> articles;
    articles.reserve(Count);
    for (int number = 1; number <= Count; ++number) {
        const QJsonValue section = anyOf(phrases[u"sections"]);
        const QJsonValue manner = phrases[random() % 4 == 0 ? u"teasing" : u"straight"];
        QStringList sentences = stringsFrom(manner[u"sentences"]);
        std::ranges::shuffle(sentences, random);
        QString text =
            anyOf(manner[u"headlines"]).toString() + u'\n'
            + sentences.first(3 + static_cast<qsizetype>(random() % (sentences.size() - 2))).join(u' ');
        text.replace(u"{who}"_s, anyOf(section[u"who"]).toString());
        text.replace(u"{what}"_s, anyOf(section[u"what"]).toString());
        text.replace(u"{where}"_s, anyOf(phrases[u"places"]).toString());
        text[0] = text[0].toUpper();
        articles.push_back({.id = u"made-up-%1"_s.arg(number),
                            .title = text.section(u'\n', 0, 0),
                            .body = text.section(u'\n', 1),
                            .section = section[u"name"].toString()});
    }
    return articles;
}

Report simulationReport(const std::vector<LoggedImpression> &log)
{
    std::vector<double> seconds;
    std::map<qint32, std::vector<double>> bins;
    for (const LoggedImpression &impression : log) {
        for (std::size_t click = 0; click < impression.clicked.size(); ++click) {
            seconds.push_back(impression.seconds[click]);
            bins[impression.clicked[click]].push_back(DwellHistogram::binOf(seconds.back()));
        }
    }
    std::vector<double> q;
    q.reserve(bins.size());
    for (const auto &[article, own] : bins)
        q.push_back(mean(own));

    Report report{u"Wrote a library of %1 simulated impressions."_s.arg(log.size()),
                  {{.header = {u"figure"_s, u"simulated"_s, u"the paper’s Table 1"_s}}}};
    const auto add = [&](const QString &name, double value, double published) {
        report.sections.front().rows += Cells{name, {value, 2}, {published, 2}};
        report.figures[QString(name).replace(u' ', u'_')] = rounded(value);
    };
    add(u"clicks per impression"_s, static_cast<double>(seconds.size()) / static_cast<double>(log.size()),
        1.581);
    add(u"mean seconds"_s, mean(seconds), 293.17);
    add(u"mean q"_s, mean(q), 6.719);
    return report;
}

Report addSimulatedLog(ImportRun &run, const Simulation &simulation)
{
    constexpr std::size_t FewestArticles = 100;
    Database &database = run.database();
    const std::vector<qint64> keys = database.keys("SELECT key FROM articles ORDER BY key");
    if (keys.size() < FewestArticles)
        throw Error(u"A simulation needs at least %1 articles."_s.arg(FewestArticles));
    const auto articles = database.collect(
        [](const Cursor &row) { return Article{{}, row.text(0), row.text(1)}; },
        "SELECT texts.title, body FROM articles JOIN texts ON texts.key = text ORDER BY articles.key");
    run.progress()(u"Simulating readers"_s, 0, 0);
    std::vector<LoggedImpression> log = simulateClickLog(articles, simulation);

    ReaderPseudonyms pseudonyms(database);
    for (LoggedImpression &impression : log) {
        for (auto *list : {&impression.history, &impression.shown, &impression.clicked})
            std::ranges::transform(*list, list->begin(),
                                   [&](qint32 index) { return static_cast<qint32>(keys[index]); });
        impression.reader = pseudonyms.of("reader-"_ba + QByteArray::number(impression.reader));
        storeImpression(database, impression, run.key());
        ++run.outcome().added;
    }
    return simulationReport(log);
}

} // namespace

Report writeSimulatedLibrary(const QString &path, const QString &articleFile, const Simulation &simulation,
                             const Progress &progress)
{
    if (QFileInfo::exists(path))
        throw Error(u"%1 exists already. Simulated data goes only into a new library."_s.arg(path));
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Error(u"Cannot make a temporary folder: %1."_s.arg(scratch.errorString()));
    Database database(scratch.filePath(u"simulated.copydesk"_s));
    markAsSimulated(database);
    if (!articleFile.isEmpty())
        ImportRun(database, ImportKind::Articles, articleFile, {}, progress).perform(importArticles);

    Report report;
    ImportRun(database, ImportKind::Impressions, u"/Simulation"_s, {}, progress).perform([&](ImportRun &run) {
        database.transact([&] {
            for (const IncomingArticle &article :
                 articleFile.isEmpty() ? madeUpArticles(simulation.seed) : std::vector<IncomingArticle>())
                storeArticle(database, PreparedArticle::of(article), run.key());
            report = addSimulatedLog(run, simulation);
        });
    });
    createFolder(QFileInfo(path).absolutePath());
    database.backUpTo(path);
    return report;
}

} // namespace copydesk
