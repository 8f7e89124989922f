#include "core/advice/advise.h"

#include <QCryptographicHash>

#include <cmath>

namespace copydesk {
namespace {

QString keyOf(const Rule &rule, const Prose &body, Span span)
{
    constexpr int HashDigits = 12;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(span.in(body.clean.text).toUtf8());
    // A word's finding belongs to its place, so the words before it tell two uses apart.
    constexpr int Context = 20;
    const int sentenceStart = std::min(span.start, body.sentences[sentenceAt(body, span.start)].span.start);
    hash.addData(
        Span{std::max(sentenceStart, span.start - Context), span.start}.in(body.clean.text).toUtf8());
    return rule.key + u':' + QString::fromLatin1(hash.result().toHex().left(HashDigits));
}

} // namespace

std::vector<Finding> findAll(const Evidence &evidence)
{
    constexpr std::size_t MostOfOneRule = 100;
    std::vector<Finding> findings;
    for (const Rule &rule : rules()) {
        Remarks remarks = rule.find(evidence);
        remarks.resize(std::min(remarks.size(), MostOfOneRule));
        for (const Remark &remark : remarks) {
            findings.push_back({rule.key, rule.aspect, evidence.body.clean.inSource(remark.span),
                                remark.message, keyOf(rule, evidence.body, remark.span)});
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::span);
    return findings;
}

std::vector<Advice> rankAdvice(const std::vector<Finding> &findings, const PerMeasure<double> &scores,
                               const Peers &peers, const PerMeasure<double> &weights)
{
    constexpr double BestTenth = 0.9;
    constexpr double LeastReach = 0.1; // Mending a real fault helps even a strong draft a little.
    const auto reachOf = [&](Measure aspect) {
        return std::max(LeastReach, peers.scores[aspect].scoreAt(BestTenth) - scores[aspect]);
    };

    std::vector<Advice> advice;
    for (const Rule &rule : rules()) {
        const auto own = static_cast<double>(std::ranges::count(findings, rule.key, &Finding::rule));
        const auto onAspect =
            static_cast<double>(std::ranges::count(findings, rule.aspect, &Finding::aspect));
        if (own > 0)
            advice.push_back({rule.key, rule.aspect, rule.action,
                              weights[rule.aspect] * reachOf(rule.aspect) * own / onAspect});
    }
    std::ranges::stable_sort(advice, std::greater(),
                             [&](const Advice &item) { return std::pair(item.gain, reachOf(item.aspect)); });
    return advice;
}

} // namespace copydesk
