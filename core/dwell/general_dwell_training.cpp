#include "core/dwell/general_dwell_training.h"

#include "core/digest.h"
#include "core/dwell/dwell_examples.h"
#include "core/error.h"
#include "core/files.h"
#include "core/formats/article_files.h"
#include "core/json.h"
#include "core/library/fields.h"
#include "core/scoring/model.h"
#include "core/statistics/statistics.h"
#include "models/regression/ridge.h"

#include <QMap>
#include <QUrl>

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto GeneralHeadlinesFile = "/dwell-headlines.json"_L1;
constexpr int Folds = 5;

/// A story and all that a source knows of its visits.
struct Timed {
    Article article;
    double visits = 0;
    double total = 0; ///< Of seconds, or of log₂(1 + seconds) where single visits are known.
};

/// Rows for a regression on log₂ of the time. Only differences count: levels vary by site and tool.
struct Sample {
    models::Matrix x;
    std::vector<double> y;
};

double numberIn(const Table &row, const QString &key)
{
    bool isNumber = false;
    const double number = row[key].toDouble(&isNumber);
    if (!row[key].isEmpty() && (!isNumber || number < 0))
        throw Error(
            u"%1: %2 is “%3”, which is not a plain number of 0 or more."_s.arg(row.place(), key, row[key]));
    return number;
}

QList<Timed> readHeadlineExports(const std::vector<QString> &paths)
{
    QMap<QString, Timed> byPage;
    const Columns columns{{u"URL"_s, {}, Need::Required},
                          {u"Title"_s, {}, Need::Required},
                          {u"Publish date"_s, {}, Need::Required},
                          {u"Views"_s, {}, Need::Required},
                          {u"Engaged minutes"_s, {}, Need::Required}};
    for (const QString &path : paths) {
        readWholeTable(path, columns, [&](const Table &row) {
            if (row[u"Publish date"_s].isEmpty()
                || row[u"Engaged minutes"_s].isEmpty()) // Home and section pages have no date.
                return;
            Timed &story = byPage[QUrl(row[u"URL"_s]).path()];
            story.article.title = row[u"Title"_s];
            story.visits += numberIn(row, u"Views"_s);
            story.total += 60 * numberIn(row, u"Engaged minutes"_s);
        });
    }
    return byPage.values();
}

QList<Timed> readBodyExport(const QString &path)
{
    QList<Timed> stories;
    readWholeTable(path,
                   {{u"text"_s, {}, Need::Required},
                    {u"pageViewsTotal"_s, {}, Need::Required},
                    {u"totalEngagementTime"_s, {}, Need::Required}},
                   [&](const Table &row) {
                       stories += {{{}, {}, row[u"text"_s]},
                                   numberIn(row, u"pageViewsTotal"_s),
                                   numberIn(row, u"totalEngagementTime"_s)};
                   });
    return stories;
}

/// Some texts were shown twice. One of each title is kept, so that none is tested on its twin.
QList<Timed> readStudy(const GeneralDwellSources &sources)
{
    QMap<QString, Timed> byId;
    readWholeTable(sources.studyArticles, articleColumns(),
                   [&](const Table &row) { byId[row[u"id"_s]].article = articleFromRow(row); });
    readWholeTable(sources.studyVisits,
                   {{u"article_id"_s, {}, Need::Required}, {u"seconds"_s, {}, Need::Required}},
                   [&](const Table &row) {
                       Timed &story = byId[row[u"article_id"_s]];
                       story.visits += 1;
                       story.total += std::log2(1 + numberIn(row, u"seconds"_s));
                   });
    QMap<QString, Timed> byTitle;
    for (const Timed &story : std::as_const(byId))
        byTitle[story.article.title] = story;
    return byTitle.values();
}

std::vector<GeneralDwell::Inputs> inputsOf(const std::vector<Article> &articles, SentenceEncoder &encoder)
{
    constexpr std::size_t AtOnce = 64;
    std::vector<GeneralDwell::Inputs> inputs;
    for (std::size_t start = 0; start < articles.size(); start += AtOnce) {
        for (const Reading &reading : readArticles(
                 std::span(articles).subspan(start, std::min(AtOnce, articles.size() - start)), encoder))
            inputs.push_back(GeneralDwell::Inputs::of(reading));
    }
    return inputs;
}

enum class Totals : std::uint8_t { OfSeconds, OfLogs };

/// `predictorsOf` gives nothing for a story that cannot be used.
template <typename PredictorsOf>
Sample sampleOf(QList<Timed> stories, Totals totals, SentenceEncoder &encoder, PredictorsOf predictorsOf)
{
    stories.removeIf([](const Timed &story) { return story.visits < FewestVisits || story.total <= 0; });
    std::vector<Article> articles;
    for (const Timed &story : std::as_const(stories))
        articles.push_back(story.article);

    Sample sample;
    for (qsizetype index = 0; const GeneralDwell::Inputs &inputs : inputsOf(articles, encoder)) {
        const Timed &story = stories[index++];
        if (const std::vector<double> row = predictorsOf(inputs); !row.empty()) {
            sample.x.append(row);
            sample.y.push_back(totals == Totals::OfLogs ? story.total / story.visits
                                                        : std::log2(1 + story.total / story.visits));
        }
    }
    if (sample.y.size() < 2 * static_cast<std::size_t>(Folds))
        throw Error(u"Each source needs at least %1 articles with %2 visits or more."_s.arg(2 * Folds).arg(
            FewestVisits));
    return sample;
}

models::LinearFit fitWide(const Sample &sample)
{
    return models::fitRidge({{sample.x.values().begin(), sample.x.values().end()}, sample.x.columns()},
                            {{sample.y.begin(), sample.y.end()}, 1})
        .front();
}

models::LinearFit fitNarrow(const Sample &sample)
{
    return models::ElasticNet().fit(sample.x, sample.y, 0);
}

GeneralDwellFit::Check checkOf(const QString &effect, const Sample &sample,
                               models::LinearFit (*fit)(const Sample &))
{
    std::vector<double> predicted(sample.y.size());
    for (std::size_t fold = 0; fold < Folds; ++fold) {
        Sample training;
        for (std::size_t row = 0; row < sample.y.size(); ++row) {
            if (row % Folds != fold) {
                training.x.append(sample.x[row]);
                training.y.push_back(sample.y[row]);
            }
        }
        const models::LinearFit model = fit(training);
        for (std::size_t row = fold; row < sample.y.size(); row += Folds)
            predicted[row] = model.predict(sample.x[row]);
    }
    return {effect, static_cast<int>(sample.y.size()), pearson(predicted, sample.y)};
}

void centre(GeneralDwell &dwell, const QString &referenceArticles, SentenceEncoder &encoder)
{
    std::vector<Article> articles;
    readWholeTable(referenceArticles, articleColumns(),
                   [&](const Table &row) { articles.push_back(articleFromRow(row)); });
    std::vector<double> headlineEffects;
    std::vector<double> bodyEffects;
    for (const GeneralDwell::Inputs &inputs : inputsOf(articles, encoder)) {
        if (!inputs.headline.empty() && inputs.body) {
            headlineEffects.push_back(dwell.headline.predict(inputs.headline));
            bodyEffects.push_back(dwell.body.predict(*inputs.body));
        }
    }
    if (bodyEffects.empty())
        throw Error(u"%1 has no article with a headline and a body."_s.arg(referenceArticles));
    dwell.headline.intercept -= mean(headlineEffects);
    dwell.body.intercept -= mean(bodyEffects);
}

} // namespace

GeneralDwellFit fitGeneralDwell(const GeneralDwellSources &sources, SentenceEncoder &encoder)
{
    using Inputs = GeneralDwell::Inputs;
    const auto bodyPredictors = [](std::ptrdiff_t count) {
        return [count](const Inputs &inputs) {
            return inputs.body ? std::vector(inputs.body->begin(), inputs.body->begin() + count)
                               : std::vector<double>();
        };
    };
    const QList<Timed> headlined = readHeadlineExports(sources.headlineExports);
    QSet<qint64> seen;
    for (const Timed &story : headlined) {
        if (story.visits >= FewestVisits)
            seen += shortDigest(digestOf(story.article.title.trimmed()));
    }
    const Sample headlines =
        sampleOf(headlined, Totals::OfSeconds, encoder, [](const Inputs &inputs) { return inputs.headline; });
    const Sample lengths =
        sampleOf(readBodyExport(sources.bodyExport), Totals::OfSeconds, encoder, bodyPredictors(1));
    const Sample study = sampleOf(readStudy(sources), Totals::OfLogs, encoder, bodyPredictors(2));

    // Paid readers finish every text, so length is taken from live traffic. Only they read texts of
    // varied difficulty, so that is taken from them, with length held equal.
    GeneralDwell dwell{fitWide(headlines),
                       {0, {fitNarrow(lengths).coefficients[0], fitNarrow(study).coefficients[1]}}};
    centre(dwell, sources.referenceArticles, encoder);
    return {dwell,
            {checkOf(u"headline"_s, headlines, fitWide), checkOf(u"length"_s, lengths, fitNarrow),
             checkOf(u"length and difficulty"_s, study, fitNarrow)},
            seen};
}

void saveGeneralHeadlines(const QSet<qint64> &headlines, const QString &folder)
{
    QList<qint64> digests = headlines.values();
    std::ranges::sort(digests);
    writeFile(folder + GeneralHeadlinesFile, jsonLine({{u"digests"_s, jsonArray(digests)}}));
}

QSet<qint64> loadGeneralHeadlines(const QString &folder)
{
    const QString path =
        (QFile::exists(folder + GeneralHeadlinesFile) ? folder : shippedModelFolder()) + GeneralHeadlinesFile;
    const auto digests = listFrom(jsonObjectFrom(QByteArrayView(readFile(path))).value(u"digests"),
                                  [](const QJsonValue &digest) { return digest.toInteger(); });
    return {digests.begin(), digests.end()};
}

} // namespace copydesk
