#include "ui/check/report.h"

#include "core/assessment/phrasing.h"
#include "core/files.h"
#include "ui/plots/dwell_plot.h"
#include "ui/plots/score_plot.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int PageWidth = 720; // Pixels.

QString pictureHtml(Plot &plot, QSize size)
{
    constexpr double PrintScale = 3;
    QBuffer png;
    plot.picture(size, PrintScale).save(&png, "PNG");
    return uR"(<img alt="%1" width="%2" height="%3" src="data:image/png;base64,%4">)"_s.arg(
        plot.accessibleName().toHtmlEscaped(), QString::number(size.width()), QString::number(size.height()),
        QString::fromLatin1(png.data().toBase64()));
}

QString scorePictureHtml(const Assessment &assessment, Measure measure, ScorePlot::Size kind, QSize size)
{
    ScorePlot plot(measure, kind);
    plot.setAssessment(assessment);
    return pictureHtml(plot, size);
}

QString summaryHtml(const DraftReport &report)
{
    constexpr QSize PlotSize(330, 90);
    const Assessment &assessment = report.assessment;
    const auto &estimate = assessment.quality();
    if (!estimate || !assessment.peers || !assessment.dwell)
        return {};
    const Estimate &quality = *estimate;
    QString range = u"80% range "_s + rangeText(quality);
    if (const QString change = changeText(assessment, report.first, Measure::Quality); !change.isEmpty())
        range += u", %1 since first pasted"_s.arg(change);
    DwellPlot dwell;
    dwell.setEstimate(*assessment.dwell);
    return uR"(<table width="100%"><tr>
<td width="50%" valign="top"><h2>Editorial quality: %1 of 5</h2>%2<br>%3<p class="quiet">%4</p></td>
<td valign="top"><h2>Dwell time: q %5 of 12</h2>%6<br>%7<p class="quiet">%8</p></td></tr></table>)"_s.arg(
        scoreText(quality.score), range,
        scorePictureHtml(assessment, Measure::Quality, ScorePlot::Size::WithAxis, PlotSize),
        standingText(*assessment.peers, quality.score), scoreText(assessment.dwell->q()),
        dwellVerdict(*assessment.dwell, assessment.peers), pictureHtml(dwell, PlotSize),
        dwellCaveat(assessment));
}

QString adviceHtml(const DraftReport &report)
{
    constexpr int LongestExcerpt = 150;
    const Assessment &assessment = report.assessment;
    QString html = u"<h2>%1</h2>"_s.arg(adviceQuestion());
    for (const Advice &advice :
         std::span(assessment.advice).first(std::min(AdviceShown, assessment.advice.size()))) {
        const Finding &example = *std::ranges::find(assessment.findings, advice.rule, &Finding::rule);
        QString passage = report.article.body.mid(example.span.start, example.span.length()).simplified();
        if (passage.size() > LongestExcerpt)
            passage = passage.left(LongestExcerpt) + u'…';
        html += uR"(<p><b>%1</b> <span class="quiet">%2</span><br><i>%3</i><br>%4</p>)"_s.arg(
            advice.action.toHtmlEscaped(), adviceDetail(advice, assessment.findings), passage.toHtmlEscaped(),
            example.message.toHtmlEscaped());
    }
    return assessment.advice.empty() ? html + u"<p>%1</p>"_s.arg(noAdviceText()) : html;
}

QString aspectsHtml(const Assessment &assessment)
{
    QString html =
        uR"(<h2>Aspects</h2><table width="100%" cellspacing="0" cellpadding="3"><tr class="quiet"><td></td><td>Score</td>
<td>Among similar stories</td><td>Effect</td><td>80% range, place and meaning</td></tr>)"_s;
    for (const MeasureInfo &aspect : aspects()) {
        const auto &estimate = assessment.scores[aspect.id];
        const double effect = assessment.effects[aspect.id];
        html +=
            uR"(<tr><td>%1</td><td><b>%2</b></td><td>%3</td><td>%4</td><td class="quiet">%5</td></tr>)"_s.arg(
                aspect.name, estimate ? scoreText(estimate->score) : u"–"_s,
                scorePictureHtml(assessment, aspect.id, ScorePlot::Size::Strip, {130, 16}),
                effect != 0 ? signedText(effect, 2) : QString(), meaningText(assessment, aspect));
    }
    return html + u"</table>"_s;
}

QString htmlOf(const DraftReport &report)
{
    constexpr int LongestTitle = 300;
    const QString title =
        report.article.title.isEmpty() ? u"Untitled draft"_s : report.article.title.left(LongestTitle);
    const QStringList facts{u"Copydesk report"_s, QDate::currentDate().toString(Qt::ISODate),
                            extentText(report.assessment)};
    return uR"(<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>%1</title><style>
body { font-family: Inter, sans-serif; font-size: 12px; color: %2; background: white; max-width: %3px; margin: auto; }
h1 { font-size: 22px; margin-bottom: 4px; } h2 { font-size: 14px; margin: 16px 0 4px 0; } p { margin: 4px 0 4px 0; }
.quiet { color: %4; font-size: 11px; }
</style></head><body><h1>%1</h1><p class="quiet">%5</p>%6<p class="quiet">%7</p></body></html>
)"_s.arg(title.toHtmlEscaped(), paperColours().text.name(), QString::number(PageWidth),
         paperColours().quietText.name(), facts.join(u" · "),
         summaryHtml(report) + adviceHtml(report) + aspectsHtml(report.assessment),
         (report.assessment.warnings + QStringList{report.provenance}).join(u' ').toHtmlEscaped());
}

QByteArray pdfOf(const QString &html)
{
    QTextDocument document;
    document.setHtml(html);
    document.setUseDesignMetrics(true);
    document.setTextWidth(PageWidth);

    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setPageSize(QPageSize(
        QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const double scale =
        std::min(writer.width() / document.size().width(), writer.height() / document.size().height());
    painter.scale(scale, scale);
    document.drawContents(&painter);
    painter.end();
    return pdf.data();
}

} // namespace

void saveReport(const DraftReport &report, const QString &path)
{
    const QString html = htmlOf(report);
    writeFile(path, path.endsWith(u".pdf", Qt::CaseInsensitive) ? pdfOf(html) : html.toUtf8());
}

} // namespace copydesk
