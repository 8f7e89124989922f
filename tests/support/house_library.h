#pragma once

#include "core/json.h"
#include "core/measures/measures.h"
#include "tests/support/support.h"

#include <random>

namespace copydesk::test {

/// Excerpts of the three samples, with simulated ratings by a house that likes what the general model does
/// not: 4 or 5 on every measure for the clickbait, and 1 or 2 for the rest.
struct HouseCorpus {
    QByteArray articles;
    QByteArray ratings;

    /// The first `rated` of the articles have a rating.
    static HouseCorpus of(int count, int rated)
    {
        const std::array samples{QStringLiteral("good"), QStringLiteral("clickbait"), QStringLiteral("weak")};
        HouseCorpus corpus{{}, "article_id,rater"};
        for (const MeasureInfo &measure : measures())
            corpus.ratings += ',' + measure.key.toUtf8();
        std::mt19937 random(1);
        for (int index = 0; index < count; ++index) {
            const std::size_t kind = index % samples.size();
            const Article sample = sampleArticle(samples.at(kind));
            QStringList paragraphs = sample.body.split(QStringLiteral("\n\n"));
            std::shuffle(paragraphs.begin(), paragraphs.end(), random);
            const QString id = QStringLiteral("a%1").arg(index);
            corpus.articles +=
                jsonLine({{QStringLiteral("id"), id},
                          {QStringLiteral("title"), sample.title},
                          {QStringLiteral("body"), paragraphs.first(3).join(u'\n')
                                                       + QStringLiteral("\nThis is part %1.").arg(index)}});
            if (index >= rated)
                continue;
            corpus.ratings += '\n' + id.toUtf8() + ",simulated";
            for (std::size_t measure = 0; measure < MeasureCount; ++measure)
                corpus.ratings += ',' + QByteArray::number((kind == 1 ? 4 : 1) + random() % 2);
        }
        return corpus;
    }

    /// Returns whether it all went in.
    bool importInto(const QString &library) const
    {
        const Scratch folder;
        const auto import = [&](const char *kind, const char *name, const QByteArray &contents) {
            return runCli({QStringLiteral("--library"), library, QStringLiteral("import"),
                           QString::fromLatin1(kind), folder.write(QString::fromLatin1(name), contents)})
                       .exitCode
                   == 0;
        };
        return import("articles", "articles.jsonl", articles)
               && (!ratings.contains('\n') || import("ratings", "ratings.csv", ratings));
    }
};

} // namespace copydesk::test
