#include "app/cli/score_formats.h"

#include "app/cli/command.h"
#include "app/cli/value_checks.h"
#include "core/assessment/assessment_json.h"
#include "core/assessment/phrasing.h"
#include "core/json.h"
#include "core/report/table_writer.h"
#include "core/text_table.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

QString noHeader(bool /*withText*/)
{
    return {};
}

QString jsonEntry(const Article &article, const Assessment &assessment, bool withText)
{
    QJsonObject json = toJson(assessment);
    json[u"id"] = article.id;
    json[u"title"] = article.title;
    if (withText)
        json[u"body"] = article.body;
    return QString::fromUtf8(jsonLine(json));
}

QString csvHeader(bool withText)
{
    QStringList names{u"id"_s, u"title"_s, u"words"_s, u"sentences"_s, u"type"_s};
    for (const MeasureInfo &measure : measures())
        names << measure.key << measure.key + u"_low"_s << measure.key + u"_high"_s;
    names << u"dwell_q"_s << u"warnings"_s;
    if (withText)
        names << u"body"_s;
    return names.join(u',') + u'\n';
}

QString csvEntry(const Article &article, const Assessment &assessment, bool withText)
{
    const auto number = [](double value) { return QString::number(rounded(value)); };
    QStringList cells{csvText(article.id), csvText(article.title), QString::number(assessment.words),
                      QString::number(assessment.sentences),
                      assessment.type ? keyOf(*assessment.type) : QString()};
    for (const auto &estimate : assessment.scores)
        cells += estimate
                     ? QStringList{number(estimate->score), number(estimate->low), number(estimate->high)}
                     : QStringList(3, {});
    cells << (assessment.dwell ? number(assessment.dwell->q()) : QString())
          << csvText(assessment.warnings.join(u' '));
    if (withText)
        cells << csvText(article.body);
    return cells.join(u',') + u'\n';
}

QStringList scoreLines(const Assessment &assessment)
{
    const auto line = [](const QString &name, const QString &figure, const QString &more) {
        return u"  %1 %2  %3"_s.arg(name.leftJustified(18), figure, more);
    };
    QStringList lines;
    if (const auto &quality = assessment.quality(); quality && assessment.peers)
        lines += line(infoOf(Measure::Quality).name, scoreText(quality->score),
                      rangeText(*quality) + u" · "_s + standingText(*assessment.peers, quality->score));
    if (const auto &dwell = assessment.dwell)
        lines << line(u"Dwell q"_s, scoreText(dwell->q()),
                      dwellVerdict(*dwell, assessment.peers) + u". "_s + dwellCaveat(assessment))
              << QString();
    for (const MeasureInfo &aspect : aspects()) {
        if (const auto &estimate = assessment.scores[aspect.id])
            lines += line(aspect.name, scoreText(estimate->score), meaningText(assessment, aspect));
    }
    return lines;
}

QString textEntry(const Article &article, const Assessment &assessment, bool withText)
{
    constexpr int LongestPassage = 70;
    QStringList lines{
        printable(article.title.isEmpty() ? article.id : u"%1  (%2)"_s.arg(article.title, article.id)),
        extentText(assessment)};
    for (const QString &warning : assessment.warnings)
        lines += u"! "_s + warning;
    lines << QString() << scoreLines(assessment);
    if (!assessment.advice.empty())
        lines << QString() << adviceQuestion();
    for (const Advice &advice :
         std::span(assessment.advice).first(std::min(AdviceShown, assessment.advice.size()))) {
        lines += u"  %1 (%2)"_s.arg(advice.action, adviceDetail(advice, assessment.findings));
        for (const Finding &finding : assessment.findings) {
            if (finding.rule == advice.rule)
                lines += u"    [%1] %2"_s.arg(
                    printable(finding.span.in(article.body).left(LongestPassage).toString()),
                    printable(finding.message));
        }
    }
    if (withText) {
        for (const QString &paragraph : (u'\n' + article.body).split(u'\n'))
            lines += printable(paragraph);
    }
    return lines.join(u'\n') + u"\n\n"_s;
}

} // namespace

const std::map<std::string, ScoreFormat> &scoreFormats()
{
    static const std::map<std::string, ScoreFormat> formats{
        {"text", {noHeader, textEntry}}, {"jsonl", {noHeader, jsonEntry}}, {"csv", {csvHeader, csvEntry}}};
    return formats;
}

CLI::Validator scoreFormatCheck()
{
    std::vector<std::string> names;
    for (const auto &[name, format] : scoreFormats())
        names.push_back(name);
    return oneOf(names);
}

} // namespace copydesk::cli
