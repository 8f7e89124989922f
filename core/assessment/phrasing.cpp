#include "core/assessment/phrasing.h"

#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Never claims all or none, since the peers are a sample.
QString placeText(const Peers &peers, Measure measure, double score)
{
    const double below = std::clamp(peers.scores[measure].shareBelow(score), 0.01, 0.99);
    return below >= 0.5 ? u"higher than "_s + percentText(below) : u"lower than "_s + percentText(1 - below);
}

} // namespace

QString scoreText(double score)
{
    return QString::number(score, 'f', 1);
}

QString rangeText(const Estimate &estimate)
{
    return scoreText(estimate.low) + u'–' + scoreText(estimate.high);
}

QString signedText(double change, int decimals)
{
    QString size = QString::number(std::abs(change), 'f', decimals);
    if (size.toDouble() > 0)
        size.prepend(change > 0 ? u'+' : u'−');
    return size;
}

QString percentText(double share)
{
    return QString::number(std::lround(100 * share)) + u'%';
}

QString durationText(double seconds)
{
    constexpr double Minute = 60;
    if (seconds < Minute - 0.5)
        return u"%1 s"_s.arg(std::lround(seconds));
    const double minutes = seconds / Minute;
    return u"%1 min"_s.arg(minutes < 4 ? std::round(2 * minutes) / 2 : std::round(minutes));
}

QString countText(qint64 count, const QString &singular, const QString &plural)
{
    return QLocale(QLocale::English).toString(count) + u' ' + (count == 1 ? singular : plural);
}

QString peersText(const Peers &peers)
{
    const QLocale english(QLocale::English);
    return u"%1 of %2–%3 words"_s.arg(peers.type ? pluralNameOf(*peers.type) : u"stories"_s,
                                      english.toString(peers.fewestWords), english.toString(peers.mostWords));
}

QString standingText(const Peers &peers, double quality)
{
    return u"Scores %1 of %2."_s.arg(placeText(peers, Measure::Quality, quality), peersText(peers));
}

QString meaningText(const Assessment &assessment, const MeasureInfo &aspect)
{
    const auto &estimate = assessment.scores[aspect.id];
    if (!estimate)
        return assessment.quality() ? u"needs a headline"_s : u"needs a body"_s;
    QStringList parts{rangeText(*estimate)};
    if (assessment.peers)
        parts += placeText(*assessment.peers, aspect.id, estimate->score);
    return (parts << aspect.anchorFor(estimate->score)).join(u" · ");
}

QString changeText(const Assessment &now, const Assessment &before, Measure measure)
{
    constexpr double SmallestShown = 0.05;
    const auto &later = now.scores[measure];
    const auto &earlier = before.scores[measure];
    if (!later || !earlier || std::abs(later->score - earlier->score) <= SmallestShown)
        return {};
    return signedText(later->score - earlier->score, 1);
}

QString extentText(const Assessment &assessment)
{
    QStringList parts{countText(assessment.words, u"word"_s, u"words"_s),
                      countText(assessment.sentences, u"sentence"_s, u"sentences"_s)};
    for (const auto &[key, index] : assessment.readability) {
        if (key == u"flesch_kincaid")
            parts += u"reading grade %1"_s.arg(std::max(1L, std::lround(index)));
    }
    return parts.join(u" · ");
}

QString adviceQuestion()
{
    return u"What is missing before this goes online?"_s;
}

QString adviceDetail(const Advice &advice, const std::vector<Finding> &findings)
{
    constexpr double SmallestShown = 0.005;
    QStringList parts{
        infoOf(advice.aspect).name,
        countText(std::ranges::count(findings, advice.rule, &Finding::rule), u"passage"_s, u"passages"_s)};
    if (advice.gain > SmallestShown)
        parts += u"up to %1 quality"_s.arg(signedText(advice.gain, 2));
    return parts.join(u" · ");
}

QString noAdviceText()
{
    return u"Copydesk finds nothing to flag. It cannot check whether the story is true, or new today."_s;
}

QString dwellVerdict(const DwellHistogram &dwell, const std::optional<Peers> &peers)
{
    if (!peers)
        return u"A typical visit of about "_s + durationText(DwellHistogram::secondsAt(dwell.q() + 0.5));
    return dwellComparison(dwell.q() - peers->dwellQ, u"similar stories"_s);
}

QString dwellComparison(double difference, const QString &others)
{
    constexpr double Noticeable = 0.2; // In bins: about 15% of the time.
    if (std::abs(difference) < Noticeable)
        return u"About as long as "_s + others;
    return (difference > 0 ? u"Longer than "_s : u"Shorter than "_s) + others;
}

QString dwellCaveat(const Assessment &assessment)
{
    if (!assessment.dwellBasis.isEmpty())
        return assessment.dwellBasis;
    return u"A general estimate, not yet fitted to this newsroom's readers."_s;
}

} // namespace copydesk
