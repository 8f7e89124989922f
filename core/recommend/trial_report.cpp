#include "core/recommend/trial_report.h"

#include "core/assessment/phrasing.h"
#include "core/json.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString impressionsText(std::size_t count)
{
    return countText(static_cast<qint64>(count), u"impression"_s, u"impressions"_s);
}

QString logDayText(qint64 moment)
{
    return QLocale::c().toString(QDateTime::fromMSecsSinceEpoch(moment, Qt::UTC), u"d MMM yyyy"_s);
}

class TrialReporter
{
public:
    TrialReporter(const Trial &trial, const TrialResults &results)
        : m_trial(trial)
        , m_results(results)
    {
    }

    Report write()
    {
        addCounts();
        if (m_trial.testReaders().empty()) {
            m_report.summary = descriptionOf(m_trial, m_results.chosen.variant, m_results.isSimulated)
                               + u". No later impression can be ranked, so it is untested."_s;
            return m_report;
        }
        m_report.summary = summary();
        addMethods();
        for (const auto &[comparison, methods] : m_results.comparisons)
            addComparison(comparison, methods);
        addIntervals();
        addExtremes();
        std::ranges::rotate(m_report.sections, m_report.sections.begin() + 1); // The counts come last.
        return m_report;
    }

private:
    /// Less that of `baseline` on the same impressions, if there is one.
    Interval figure(const MethodResult &method, std::size_t metric,
                    const MethodResult *baseline = nullptr) const
    {
        std::vector<double> values(method.byImpression.size());
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] = method.byImpression[index][metric]
                            - (baseline != nullptr ? baseline->byImpression[index][metric] : 0);
        return meanOverImpressions(values, m_trial.testReaders());
    }

    QString titled(const QString &title) const
    {
        return m_results.isSimulated ? title + u" (simulated)"_s : title;
    }
    static int decimalsOf(std::size_t metric) { return metric < RankingMetric::Qs5 ? 4 : 3; }

    QString summary() const
    {
        const MethodResult &chosen = m_results.chosen;
        QString text = u"%1On %2 that it never saw, %3 has an AUC of %4"_s.arg(
            m_results.isSimulated ? u"Simulated data. "_s : QString(),
            impressionsText(chosen.byImpression.size()), chosen.variant.name,
            QString::number(figure(chosen, RankingMetric::Auc).value, 'f', 3));
        if (chosen.variant.key == m_results.nrms.variant.key)
            return text + u'.';
        text += u" (%1 against NRMS, which ranks for clicks alone)."_s.arg(
            signedText(figure(chosen, RankingMetric::Auc, &m_results.nrms).value, 3));
        const Interval change = figure(chosen, RankingMetric::Lq5, &m_results.nrms);
        if (const double before = figure(m_results.nrms, RankingMetric::Lq5).value;
            before > 0 && change.low * change.high > 0)
            return text
                   + u" Its top five hold %1 %2 of the worst articles by %3."_s.arg(
                       percentText(std::abs(change.value) / before),
                       change.value < 0 ? u"fewer"_s : u"more"_s, nameOf(m_trial.yardstickSource()));
        return text
               + u" It makes no clear difference to how many of the worst articles reach the top five."_s;
    }

    QJsonObject figuresOf(const MethodResult &method) const
    {
        QJsonObject json{{u"auc_by_seed"_s, jsonArray(method.aucBySeed, rounded)},
                         {u"quality_pearson"_s, rounded(method.pearson)}};
        QJsonObject intervals;
        QJsonObject changes;
        for (std::size_t metric = 0; metric < RankingMetric::Count; ++metric) {
            const QString key = RankingMetric::keyOf(metric);
            const Interval own = figure(method, metric);
            const Interval change = figure(method, metric, &m_results.nrms);
            json[key] = rounded(own.value);
            intervals[key] = jsonArray(std::array{own.low, own.high}, rounded);
            changes[key] = QJsonObject{{u"change"_s, rounded(change.value)},
                                       {u"low"_s, rounded(change.low)},
                                       {u"high"_s, rounded(change.high)}};
        }
        json[u"intervals"] = intervals;
        json[u"against_nrms"] = changes;
        return json;
    }

    Report::Section &addTable(const QString &title, const QString &note,
                              const std::vector<MethodResult> &methods)
    {
        Report::Section section{titled(title), note, {u"method"_s}};
        for (std::size_t metric = 0; metric < RankingMetric::Count; ++metric)
            section.header += RankingMetric::nameOf(metric);
        QJsonObject all = m_report.figures[u"methods"].toObject();
        for (const MethodResult &method : methods) {
            Cells &row = section.rows.emplace_back(Cells{method.variant.name});
            for (std::size_t metric = 0; metric < RankingMetric::Count; ++metric)
                row += Cell(figure(method, metric).value, decimalsOf(metric));
            all[method.variant.key] = figuresOf(method);
        }
        m_report.figures[u"methods"] = all;
        return m_report.sections.emplace_back(std::move(section));
    }

    void addMethods()
    {
        std::vector<MethodResult> methods{m_results.chosen};
        const auto baselines = m_results.comparisons.find(Comparison::Baselines);
        for (const MethodResult &method :
             baselines != m_results.comparisons.end() ? baselines->second : std::vector{m_results.nrms}) {
            if (method.variant.key != m_results.chosen.variant.key)
                methods.push_back(method);
        }
        methods.insert(methods.end(), m_results.references.begin(), m_results.references.end());
        addTable(
            u"Comparison"_s,
            u"AUC, MRR and nDCG tell how well clicks are ranked. QS@K is the mean q of the top K. LQ@K is how many of them are among the worst 5% of articles, so lower is better."_s,
            methods);
        const QJsonObject chosen = figuresOf(m_results.chosen);
        for (const QString &key : chosen.keys())
            m_report.figures[key] = chosen[key];
    }

    Chart tradeOffChart(const QString &title, const std::vector<MethodResult> &methods) const
    {
        Chart chart{titled(title), u"Worst articles in the top five (LQ@5)"_s, u"AUC"_s};
        chart.series = {{u"QualityRec"_s, Chart::Mark::Line},
                        {u"NRMS"_s, Chart::Mark::Points, Chart::Tone::Other}};
        const auto add = [&](Chart::Series &series, const MethodResult &method) {
            series.add(figure(method, RankingMetric::Lq5).value, figure(method, RankingMetric::Auc).value);
            series.labels += method.variant.name;
        };
        for (const MethodResult &method : methods)
            add(chart.series[0], method);
        add(chart.series[1], m_results.nrms);
        return chart;
    }

    void addComparison(Comparison comparison, const std::vector<MethodResult> &methods)
    {
        switch (comparison) {
        case Comparison::Baselines:
            break;
        case Comparison::Mu:
            addTable(u"The weight of quality, μ"_s,
                     u"A higher μ gives up clicks to keep the worst articles down."_s, methods)
                .charts = {tradeOffChart(u"Accuracy against quality"_s, methods)};
            break;
        case Comparison::Lambda:
            addTable(u"The weight of quality prediction, λ"_s, {}, methods);
            break;
        case Comparison::Ablations:
            addTable(u"Ablations"_s, u"Each leaves one part out."_s, methods);
            break;
        case Comparison::Measures:
            Report::Section &section = addTable(
                u"Measures of quality"_s,
                u"Pearson tells how well the network predicts each measure for new articles."_s, methods);
            section.header += u"Pearson"_s;
            for (qsizetype row = 0; row < section.rows.size(); ++row)
                section.rows[row] += Cell(methods[row].pearson, 2);
            break;
        }
    }

    void addIntervals()
    {
        Report::Section section{
            titled(u"How sure the figures are"_s),
            u"95% intervals over readers, for %1. Each change is on the same impressions."_s.arg(
                m_results.chosen.variant.name),
            {u"metric"_s, u"value"_s, u"from"_s, u"to"_s, u"against NRMS"_s, u"change from"_s,
             u"change to"_s}};
        for (std::size_t metric = 0; metric < RankingMetric::Count; ++metric) {
            Cells &row = section.rows.emplace_back(Cells{RankingMetric::nameOf(metric)});
            for (const auto [value, low, high] :
                 {figure(m_results.chosen, metric), figure(m_results.chosen, metric, &m_results.nrms)})
                row +=
                    Cells{{value, decimalsOf(metric)}, {low, decimalsOf(metric)}, {high, decimalsOf(metric)}};
        }
        m_report.sections.push_back(section);
    }

    /// The paper's Table 4.
    void addExtremes()
    {
        const std::vector<float> &predicted = m_results.predictedQuality;
        std::vector<std::size_t> order(predicted.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return predicted[index]; });
        const auto titleAt = [&](std::size_t place) {
            return m_trial.articles().entries[m_trial.testArticles()[order[place]]].title;
        };
        Report::Section section{
            titled(u"What the network takes for low and high quality"_s), {}, {u"lowest"_s, u"highest"_s}};
        for (std::size_t place = 0; place < std::min<std::size_t>(10, order.size() / 2); ++place)
            section.rows += Cells{titleAt(place), titleAt(order.size() - 1 - place)};
        if (!section.rows.isEmpty())
            m_report.sections.push_back(section);
    }

    void addCounts()
    {
        Report::Section section{
            titled(u"Data"_s),
            {},
            {u"period"_s, u"from"_s, u"to"_s, u"impressions used"_s, u"skipped"_s, u"with no history"_s}};
        const auto addPeriod = [&](const QString &name, std::span<const models::Impression> impressions,
                                   std::size_t first) {
            const qint64 used = std::ranges::count_if(impressions, &models::Impression::isUsable);
            const qint64 skipped = std::ssize(impressions) - used;
            const qint64 newcomers = std::ranges::count_if(
                impressions, [](const auto &impression) { return impression.history.empty(); });
            m_report.figures[name] =
                QJsonObject{{u"used"_s, used}, {u"skipped"_s, skipped}, {u"empty_histories"_s, newcomers}};
            if (!impressions.empty())
                section.rows += Cells{name,
                                      logDayText(m_trial.log().shownAt[first]),
                                      logDayText(m_trial.log().shownAt[first + impressions.size() - 1]),
                                      Cell::count(used),
                                      Cell::count(skipped),
                                      Cell::count(newcomers)};
        };
        addPeriod(u"training"_s, m_trial.training(), 0);
        addPeriod(u"test"_s, m_trial.test(), m_trial.training().size());

        const models::ArticleNumbers &shown = m_trial.testArticles();
        const qint64 observed = m_trial.yardstickSource() != QualitySource::Observed
                                    ? 0
                                    : std::ranges::count_if(shown, [&](std::int32_t article) {
                                          return m_trial.yardstick()[article].isLabel;
                                      });
        section.note =
            u"Test impressions: %1 used, %2 skipped for having no click or only clicks. Training took %3 as quality. QS and LQ rest on observed dwell for %4 of the %5 articles shown, and on %6 for the others."_s
                .arg(m_trial.testReaders().size())
                .arg(m_trial.test().size() - m_trial.testReaders().size())
                .arg(nameOf(m_trial.source()))
                .arg(observed)
                .arg(shown.size())
                .arg(m_trial.yardstickSource() == QualitySource::Editorial
                         ? nameOf(QualitySource::Editorial)
                         : nameOf(QualitySource::Predicted));
        if (const std::size_t seeds = m_results.chosen.aucBySeed.size(); seeds > 1)
            section.note += u" Trained methods show the mean of %1 seeds."_s.arg(seeds);
        m_report.sections.push_back(section);
        m_report.figures[u"simulated"] = m_results.isSimulated;
        m_report.figures[u"quality"] =
            QString::fromLatin1(QualitySourceKeys.at(static_cast<std::size_t>(m_trial.source())));
        m_report.figures[u"test_articles"] =
            QJsonObject{{u"shown"_s, static_cast<qint64>(shown.size())}, {u"observed"_s, observed}};
    }

    const Trial &m_trial;
    const TrialResults &m_results;
    Report m_report;
};

} // namespace

Report reportOf(const Trial &trial, const TrialResults &results)
{
    return TrialReporter(trial, results).write();
}

QString descriptionOf(const Trial &trial, const Variant &variant, bool isSimulated)
{
    return u"%1, from %2%3, with %4 as quality"_s.arg(variant.name, impressionsText(trial.training().size()),
                                                      isSimulated ? u" (simulated)"_s : QString(),
                                                      nameOf(trial.source()));
}

} // namespace copydesk
