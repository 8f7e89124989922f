#include "core/dwell/dwell_examples.h"

#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/library/standing.h"
#include "core/scoring/library_scoring.h"

namespace copydesk {
namespace {

DwellExample dwellExampleFrom(const Cursor &row)
{
    constexpr double MillisecondsInDay = 86'400'000;
    DwellExample example{row.integer(0),
                         row.integer(1),
                         row.text(2),
                         static_cast<int>(row.integer(3)),
                         row.real(4) / MillisecondsInDay,
                         row.real(5),
                         row.real(6)};
    if (const auto bins = row.numbers<double>(7); bins.size() == DwellHistogram::Bins)
        std::ranges::transform(bins, example.histogram.emplace().shares.begin(),
                               [&](double count) { return count / example.visits; });
    return example;
}

double generalQOf(Database &database, qint64 text)
{
    Cursor row = database.query("SELECT standing FROM scores WHERE text = ? ORDER BY model DESC", text);
    const auto standings = row.next() ? row.numbers<Standing>(0) : std::vector<Standing>();
    return standings.empty() ? NAN : standings.front().dwellQ;
}

} // namespace

std::vector<DwellExample> dwellExamplesOf(Database &database, LibraryScorer &scorer, bool readsBodies,
                                          const Progress &progress)
{
    std::vector<DwellExample> examples =
        database.collect(dwellExampleFrom,
                         "SELECT text, text_digest, title, words, coalesce(published, (SELECT min(published) "
                         "FROM articles), 0), q, visits, bins "
                         "FROM observed JOIN articles ON key = article WHERE visits >= ? ORDER BY published "
                         "DESC, key DESC LIMIT ?",
                         FewestVisits, MostDwellExamples);
    std::ranges::reverse(examples);

    // A story that ran twice must not be tested on itself.
    QSet<qint64> seen;
    std::erase_if(examples, [&](const DwellExample &example) {
        const qsizetype known = seen.size();
        seen += example.textDigest;
        return example.words > 0 && seen.size() == known;
    });

    std::vector<qint64> texts(examples.size());
    std::ranges::transform(examples, texts.begin(), &DwellExample::text);
    for (std::size_t index = 0; const models::Summary &summary : scorer.summariesOf(texts, progress)) {
        DwellExample &example = examples[index++];
        example.generalQ = generalQOf(database, example.text);
        example.input = dwellInputOf(summary, example.words);
        if (!readsBodies)
            example.input = {{example.input.parts[models::DwellInput::Headline]}};
    }
    std::erase_if(examples, [](const DwellExample &example) {
        return std::ranges::all_of(example.input.parts, &std::vector<float>::empty);
    });
    return examples;
}

models::DwellInput dwellInputOf(const models::Summary &summary, int words)
{
    using models::Summary;
    const auto &blocks = summary.blocks;
    return {{blocks[Summary::HeadlineVector], blocks[Summary::BodyVector], blocks[Summary::BodyFeatures],
             blocks[Summary::BodyVector].empty() ? std::vector<float>()
                                                 : std::vector{std::log2(1 + static_cast<float>(words))}}};
}

} // namespace copydesk
