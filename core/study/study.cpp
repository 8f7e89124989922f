#include "core/study/study.h"

#include "core/assessment/phrasing.h"
#include "core/study/tables.h"

#include <QLocale>
#include <QSet>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString addCounts(Report &report, const StudyCorpus &corpus)
{
    QSet<QString> raters;
    QSet<qint64> articles;
    qint64 ratings = 0;
    for (const StudiedText &text : corpus) {
        articles.insert(text.rated.article);
        ratings += std::ssize(text.rated.ratings);
        for (const RatedText::Rating &rating : text.rated.ratings)
            raters.insert(rating.rater);
    }
    report.figures[u"articles"] = articles.size();
    report.figures[u"ratings"] = ratings;
    report.figures[u"raters"] = raters.size();
    if (corpus.empty())
        return u"The library has no ratings yet."_s;
    return u"%1 of %2 by %3."_s.arg(countText(ratings, u"rating"_s, u"ratings"_s),
                                    countText(articles.size(), u"article"_s, u"articles"_s),
                                    countText(raters.size(), u"rater"_s, u"raters"_s));
}

QString driversText(const GlmFindings &glm)
{
    if (!glm.shortfall.isEmpty())
        return u"What drives quality is not known yet. "_s + glm.shortfall;
    if (glm.strongest.isEmpty())
        return u"No aspect explains quality."_s;
    return u"Quality depends most on %1."_s.arg(
        QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(glm.strongest));
}

} // namespace

Report studyRatings(Database &database, const std::vector<RatedText> &rated, const Progress &progress)
{
    const StudyCorpus corpus = readStudyCorpus(database, rated, progress);
    Report report;
    QStringList summary{addCounts(report, corpus)};
    progress(u"Measuring agreement"_s, 0, 0);
    summary += addAgreement(report, corpus);
    addLeniency(report, corpus);
    addCorpusStatistics(report, corpus);
    addCorrelations(report, corpus);
    const GlmFindings glm = addGlm(report, corpus);
    addLeaveOneOut(report, glm, progress);
    addBaselines(report, glm, progress);
    addDwell(report, database, corpus);
    summary += driversText(glm);
    summary.removeAll(QString());
    report.summary = summary.join(u' ');
    return report;
}

} // namespace copydesk
