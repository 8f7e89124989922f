#pragma once

#include "core/files.h"
#include "tests/support/support.h"

namespace copydesk::test {

inline const QByteArray RatingsHeader =
    "article_id,rater,fluency,conciseness,descriptiveness,novelty,completeness,referencing,formality,"
    "richness,attractiveness,technicality,popularity,subjectivity,sentimentality,polarity,quality\n";

/// A row that gives every measure the same mark.
inline QByteArray uniformRating(int article, const QByteArray &rater, char mark)
{
    return 'a' + QByteArray::number(article).rightJustified(2, '0') + ',' + rater
           + (QByteArray(",") + mark).repeated(15) + '\n';
}

inline QByteArray simulatedRatings()
{
    return readFile(fixturePath(QStringLiteral("study/ratings.csv")));
}

inline bool importTable(const QString &library, const Scratch &scratch, const QString &kind,
                        const QByteArray &csv)
{
    return runCli({QStringLiteral("--library"), library, QStringLiteral("import"), kind,
                   scratch.write(kind + QStringLiteral(".csv"), csv)})
               .exitCode
           == 0;
}

/// Sixty invented articles, a00 to a59, and these ratings of them. Each has 12 words in 2 sentences, and 2
/// names.
inline bool fillLibrary(const QString &library, const Scratch &scratch, const QByteArray &ratings)
{
    QByteArray articles = "id,title,body\n";
    for (int index = 0; index < 60; ++index) {
        const QByteArray number = QByteArray::number(index).rightJustified(2, '0');
        articles += 'a' + number + ",Vote " + number
                    + ",The council met in Dover. The mayor thanked Ana Ruiz " + number + " times.\n";
    }
    return importTable(library, scratch, QStringLiteral("articles"), articles)
           && importTable(library, scratch, QStringLiteral("ratings"), ratings);
}

} // namespace copydesk::test
