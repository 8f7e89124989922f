#include "core/assessment/assessment_json.h"

#include "core/json.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QJsonValue scoreJson(const Assessment &assessment, Measure measure)
{
    const auto &estimate = assessment.scores[measure];
    if (!estimate)
        return QJsonValue::Null;
    QJsonObject json{{u"score"_s, rounded(estimate->score)},
                     {u"low"_s, rounded(estimate->low)},
                     {u"high"_s, rounded(estimate->high)}};
    if (assessment.peers)
        json[u"percentile"] = std::round(100 * assessment.peers->scores[measure].shareBelow(estimate->score));
    if (measure != Measure::Quality && assessment.quality())
        json[u"effect"] = rounded(assessment.effects[measure]);
    return json;
}

QJsonObject findingJson(const Finding &finding)
{
    return {{u"rule"_s, finding.rule},        {u"aspect"_s, infoOf(finding.aspect).key},
            {u"start"_s, finding.span.start}, {u"end"_s, finding.span.end},
            {u"message"_s, finding.message},  {u"key"_s, finding.key}};
}

QJsonObject adviceJson(const Advice &advice)
{
    return {{u"rule"_s, advice.rule},
            {u"aspect"_s, infoOf(advice.aspect).key},
            {u"action"_s, advice.action},
            {u"gain"_s, rounded(advice.gain)}};
}

Measure aspectFrom(const QJsonValue &json)
{
    return measureWithKey(json[u"aspect"].toString()).value_or(Measure::Quality);
}

Finding findingFrom(const QJsonValue &json)
{
    return {json[u"rule"].toString(),
            aspectFrom(json),
            {json[u"start"].toInt(), json[u"end"].toInt()},
            json[u"message"].toString(),
            json[u"key"].toString()};
}

Advice adviceFrom(const QJsonValue &json)
{
    return {json[u"rule"].toString(), aspectFrom(json), json[u"action"].toString(), json[u"gain"].toDouble()};
}

} // namespace

QJsonObject toJson(const Assessment &assessment)
{
    QJsonObject aspectScores;
    for (const MeasureInfo &aspect : aspects())
        aspectScores[aspect.key] = scoreJson(assessment, aspect.id);
    QJsonObject readability;
    for (const auto &[key, index] : assessment.readability)
        readability[key] = rounded(index);

    return {
        {u"words"_s, assessment.words},
        {u"sentences"_s, assessment.sentences},
        {u"type"_s, assessment.type ? keyOf(*assessment.type) : QJsonValue()},
        {u"aspects"_s, aspectScores},
        {u"quality"_s, scoreJson(assessment, Measure::Quality)},
        {u"dwell"_s, assessment.dwell ? toJson(*assessment.dwell, assessment.dwellBasis) : QJsonValue()},
        {u"readability"_s, readability.isEmpty() ? QJsonValue() : readability},
        {u"findings"_s, jsonArray(assessment.findings, findingJson)},
        {u"advice"_s, jsonArray(assessment.advice, adviceJson)},
        {u"warnings"_s, jsonArray(assessment.warnings)},
    };
}

QJsonObject toJson(const DwellHistogram &estimate, const QString &basis)
{
    return {{u"q"_s, rounded(estimate.q())},
            {u"distribution"_s, jsonArray(estimate.shares)},
            {u"fitted_on"_s, basis.isEmpty() ? QJsonValue() : basis}};
}

QJsonObject toJson(const Peers &peers)
{
    QJsonObject scores;
    for (const MeasureInfo &measure : measures())
        scores[measure.key] = jsonArray(peers.scores[measure.id].shares, rounded);
    return {{u"type"_s, peers.type ? keyOf(*peers.type) : QJsonValue()},
            {u"fewest_words"_s, peers.fewestWords},
            {u"most_words"_s, peers.mostWords},
            {u"count"_s, peers.count},
            {u"scores"_s, scores},
            {u"dwell_q"_s, rounded(peers.dwellQ)}};
}

Assessment assessmentFromJson(const QJsonObject &json)
{
    Assessment assessment{
        .words = json[u"words"].toInt(),
        .sentences = json[u"sentences"].toInt(),
        .type = storyTypeWithKey(json[u"type"].toString()),
        .dwellBasis = json[u"dwell"][u"fitted_on"].toString(),
        .findings = listFrom(json[u"findings"], findingFrom),
        .advice = listFrom(json[u"advice"], adviceFrom),
        .warnings = stringsFrom(json[u"warnings"]),
    };
    for (const MeasureInfo &measure : measures()) {
        const QJsonValue score =
            measure.id == Measure::Quality ? json[measure.key] : json[u"aspects"][measure.key];
        if (score.isObject())
            assessment.scores[measure.id] = {score[u"score"].toDouble(), score[u"low"].toDouble(),
                                             score[u"high"].toDouble()};
        assessment.effects[measure.id] = score[u"effect"].toDouble();
    }
    const QJsonObject readability = json[u"readability"].toObject();
    for (auto index = readability.begin(); index != readability.end(); ++index)
        assessment.readability.emplace_back(index.key(), index->toDouble());
    if (json[u"dwell"].isObject())
        assessment.dwell = {numbersFrom<DwellHistogram::Bins>(json[u"dwell"][u"distribution"])};
    if (json[u"peers"].isObject())
        assessment.peers = peersFromJson(json[u"peers"]);
    return assessment;
}

Peers peersFromJson(const QJsonValue &json)
{
    Peers peers{.type = storyTypeWithKey(json[u"type"].toString()),
                .fewestWords = json[u"fewest_words"].toInt(),
                .mostWords = json[u"most_words"].toInt(),
                .count = json[u"count"].toInt(),
                .dwellQ = json[u"dwell_q"].toDouble()};
    for (const MeasureInfo &measure : measures())
        peers.scores[measure.id] = {numbersFrom<ScoreDistribution::Bins>(json[u"scores"][measure.key])};
    return peers;
}

} // namespace copydesk
