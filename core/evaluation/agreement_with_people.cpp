#include "core/evaluation/agreement_with_people.h"

#include "core/error.h"
#include "core/formats/article_files.h"
#include "core/scoring/scorer.h"
#include "core/statistics/statistics.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct Check {
    QString set;
    QString label;
    Measure measure;
};

Evaluation::Agreement run(const Check &check, const QString &path, Scorer &scorer)
{
    Columns columns = articleColumns();
    columns.push_back({check.label, {}, Need::Required});
    std::vector<Article> articles;
    std::vector<double> allLabels;
    readWholeTable(path, columns, [&](const Table &row) {
        articles.push_back(articleFromRow(row));
        allLabels.push_back(row[check.label].toDouble());
    });

    // Only what Copydesk would score for a user counts, which leaves out sentences under 20 words.
    std::vector<double> scores;
    std::vector<double> labels;
    for (std::size_t index = 0; const Assessment &assessment : scorer.assess(articles)) {
        if (const auto &estimate = assessment.scores[check.measure]) {
            scores.push_back(estimate->score);
            labels.push_back(allLabels[index]);
        }
        ++index;
    }
    return {check.set,
            check.label,
            check.measure,
            static_cast<int>(scores.size()),
            static_cast<int>(articles.size()),
            spearman(scores, labels)};
}

} // namespace

std::vector<Evaluation::Agreement> agreementWithPeople(const QString &folder, Scorer &scorer,
                                                       const Progress &progress)
{
    using enum Measure;
    const std::vector<Check> checks{
        {u"formality_news"_s, u"formality"_s, Formality},
        {u"newssd_subjectivity"_s, u"subjective"_s, Subjectivity},
        {u"emobank_news"_s, u"valence"_s, Polarity},
        {u"emobank_news"_s, u"arousal"_s, Sentimentality},
        {u"newsmtsc"_s, u"polarity_to_target"_s, Polarity},
        {u"fnc1"_s, u"related"_s, Descriptiveness},
        {u"webis_clickbait17"_s, u"clickbait_mean"_s, Attractiveness},
        {u"summeval"_s, u"coherence"_s, Fluency},
        {u"summeval"_s, u"fluency"_s, Fluency},
    };
    std::vector<Evaluation::Agreement> agreements;
    for (qint64 done = 0; const Check &check : checks) {
        if (const QString path = QDir(folder).filePath(check.set + u".jsonl"_s); QFile::exists(path))
            agreements.push_back(run(check, path, scorer));
        progress(u"Comparing with people"_s, ++done, std::ssize(checks));
    }
    if (agreements.empty())
        throw Error(u"%1 holds none of the sets that Copydesk knows, such as summeval.jsonl."_s.arg(folder));
    return agreements;
}

} // namespace copydesk
