#include "core/ratings/sample.h"

#include "core/assessment/assessment_json.h"
#include "core/digest.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/glm_preset.h"
#include "core/library/models.h"

#include <QSet>

#include <span>

namespace copydesk {
namespace {

constexpr int LengthBands = 3;

struct Unsampled {
    qint64 text = 0;
    QString section;
    int band = 0;
    bool isBegun = false;
    double doubt = 0;
    qint64 lot = 0; ///< Random, but the same on every desk and every day.
    int turnInBand = 0;
    int turnInSection = 0;
};

/// Who has an article already.
struct RaterCoverage {
    qint64 text = 0;
    QSet<QString> raters;
    bool isSeen = false;
};

QHash<qint64, RaterCoverage> raterCoverageOf(Database &database, const QString &rater)
{
    QHash<qint64, RaterCoverage> byArticle;
    for (Cursor row = database.query(
             "SELECT article, text, rater, skip_reason = '' AND rater NOT IN excluded_raters FROM "
             "latest_ratings "
             "UNION ALL SELECT article, text, rater, rater NOT IN excluded_raters FROM open_assignments");
         row.next();) {
        RaterCoverage &coverage = byArticle[row.integer(0)];
        coverage.isSeen = coverage.isSeen || row.text(2) == rater;
        if (row.integer(3) != 0) {
            coverage.text = row.integer(1);
            coverage.raters.insert(row.text(2));
        }
    }
    return byArticle;
}

double meanRangeWidth(QByteArrayView packed)
{
    const QByteArray json = qUncompress(packed.toByteArray());
    double sum = 0;
    int count = 0;
    for (const auto &estimate : assessmentFromJson(jsonObjectFrom(QByteArrayView(json))).scores) {
        if (estimate) {
            sum += estimate->high - estimate->low;
            ++count;
        }
    }
    return sum / std::max(count, 1);
}

/// Unpacking every assessment is slow, so each is done once.
void noteDoubts(Database &database, qint64 model)
{
    constexpr std::size_t Batch = 200;
    const std::vector<qint64> texts = database.keys(
        "SELECT text FROM assessments WHERE model = ?1 EXCEPT SELECT text FROM doubts WHERE model = ?1",
        model);
    for (std::size_t first = 0; first < texts.size(); first += Batch) {
        std::vector<std::pair<qint64, double>> widths;
        for (const qint64 text : std::span(texts).subspan(first, std::min(Batch, texts.size() - first))) {
            if (Cursor row =
                    database.query("SELECT json FROM assessments WHERE text = ? AND model = ?", text, model);
                row.next())
                widths.emplace_back(text, meanRangeWidth(row.bytes(0)));
        }
        database.transact([&] {
            for (const auto &[text, width] : widths)
                database.run(
                    "REPLACE INTO doubts (text, model, width) SELECT key, ?, ? FROM texts WHERE key = ?",
                    model, width, text);
        });
    }
}

/// How many articles of each section and length have had their turn.
struct SampleTurns {
    QHash<QString, std::array<int, LengthBands>> ofBand;
    QHash<QString, int> ofSection;
};

void dealTurns(std::span<Unsampled> articles, SampleTurns turns)
{
    std::ranges::sort(articles, {}, &Unsampled::lot);
    for (Unsampled &article : articles)
        article.turnInBand = turns.ofBand[article.section].at(article.band)++;
    std::ranges::stable_sort(articles, {}, &Unsampled::turnInBand);
    for (Unsampled &article : articles)
        article.turnInSection = turns.ofSection[article.section]++;
}

} // namespace

std::vector<qint64> sampleTexts(Database &database, const RatingProtocol &protocol, const QString &rater,
                                std::size_t count)
{
    const qint64 model = protocol.putsLeastSureFirst ? scoringModel(database) : 0;
    noteDoubts(database, model);
    const QHash<qint64, RaterCoverage> covered = raterCoverageOf(database, rater);
    const bool finishesFirst = !rater.isEmpty();

    std::vector<Unsampled> articles;
    SampleTurns turns;
    for (Cursor row =
             database.query("SELECT key, articles.text, id, section, words, ifnull(width, 0) FROM articles "
                            "LEFT JOIN doubts ON doubts.text = articles.text AND model = ? WHERE NOT "
                            "is_teaser AND words BETWEEN ? AND ?",
                            model, protocol.fewestWords, protocol.mostWords);
         row.next();) {
        const RaterCoverage coverage = covered.value(row.integer(0));
        const bool isBegun = !coverage.raters.isEmpty();
        const QString section = row.text(3);
        const auto band = static_cast<int>((row.integer(4) - protocol.fewestWords) * LengthBands
                                           / (protocol.mostWords - protocol.fewestWords + 1));
        const bool isWanted = !coverage.isSeen && coverage.raters.size() < protocol.ratersPerArticle;
        if (isWanted) // A second rater reads the version that the first one read.
            articles.push_back({isBegun ? coverage.text : row.integer(1), section, band, isBegun, row.real(5),
                                digestOf(viewOf(row.bytes(2)))});
        if (isBegun && !(isWanted && finishesFirst)) {
            ++turns.ofBand[section].at(band);
            ++turns.ofSection[section];
        }
    }
    const auto later = std::ranges::partition(
        articles, [=](const Unsampled &article) { return article.isBegun == finishesFirst; });
    dealTurns({articles.begin(), later.begin()}, turns);
    dealTurns(later, turns);

    std::vector<qint64> texts(std::min(count, articles.size()));
    const auto last = articles.begin() + std::ssize(texts);
    std::ranges::partial_sort(articles, last, {}, [=](const Unsampled &article) {
        return std::tuple(article.isBegun != finishesFirst, -article.doubt, article.turnInSection,
                          article.lot);
    });
    std::ranges::transform(articles.begin(), last, texts.begin(), &Unsampled::text);
    return texts;
}

} // namespace copydesk
