#include "core/recommend/simulator.h"

#include "core/recommend/click_log.h"
#include "core/recommend/simulated_traits.h"

#include <algorithm>
#include <bitset>

namespace copydesk {
namespace {

class SimulatedSite
{
public:
    struct Reader {
        std::bitset<SimulatedTraits::Subjects> favourites;
        double pace = 0;
        LoggedImpression past; ///< Its clicks are what was read before the log begins.
    };

    static constexpr int DaysBefore = 20;
    static constexpr int Days = 33;

    SimulatedSite(std::span<const Article> articles, std::uint64_t seed)
        : m_random(seed)
        , m_traits(simulatedTraitsOf(articles, m_random))
    {
        // An article is mostly shown in its first few days, and now and then ever after.
        std::vector<int> published(articles.size());
        std::ranges::generate(published, [this] { return between(-DaysBefore, Days - 1); });
        for (int day = -DaysBefore; day < Days; ++day) {
            std::vector<double> exposure(published.size());
            std::ranges::transform(published, exposure.begin(), [&](int first) {
                return day < first ? 1e-9 : 0.02 + std::exp((first - day) / 4.0);
            });
            m_frontPages.emplace_back(exposure.begin(), exposure.end());
        }
    }

    int between(int least, int most) { return std::uniform_int_distribution(least, most)(m_random); }

    Reader newReader()
    {
        Reader reader{.pace = normal()};
        for (int favourite = 0; favourite < 3; ++favourite)
            reader.favourites.set(m_traits[m_frontPages.back()(m_random)].subject);
        for (int visits = std::min(std::geometric_distribution(0.08)(m_random), 40); visits > 0; --visits)
            visit(reader, -between(1, DaysBefore / 2), reader.past);
        return reader;
    }

    /// Sets what is shown, and adds the clicks.
    void visit(const Reader &reader, int day, LoggedImpression &impression)
    {
        constexpr double InterestPull = 2.8;
        constexpr double TeasePull = 0.3;
        constexpr double ChancePull = 0.3;
        impression.shown.clear();
        std::vector<std::pair<double, qint32>> urges;
        for (int place = between(10, 68); place > 0; --place) {
            const qint32 article = m_frontPages[day + DaysBefore](m_random);
            if (std::ranges::count(impression.shown, article) > 0)
                continue;
            const SimulatedTraits &traits = m_traits[article];
            impression.shown.push_back(article);
            urges.emplace_back((reader.favourites[traits.subject] ? InterestPull : 0)
                                   + TeasePull * traits.tease + ChancePull * traits.appeal
                                   + std::extreme_value_distribution()(m_random),
                               article);
        }
        std::ranges::sort(urges, std::greater());
        urges.resize(
            std::min<std::size_t>(urges.size(), 1 + std::geometric_distribution(1 / 1.581)(m_random)));
        for (const auto &[urge, article] : urges) {
            impression.clicked.push_back(article);
            impression.seconds.push_back(secondsOn(m_traits[article], reader));
        }
    }

private:
    double normal() { return m_normal(m_random); }

    /// A quick exit or a read, each log-normal.
    float secondsOn(const SimulatedTraits &article, const Reader &reader)
    {
        const bool leavesAtOnce =
            std::bernoulli_distribution(1 / (1 + std::exp(2.3 + 0.8 * article.quality)))(m_random);
        const double interest = reader.favourites[article.subject] ? 0.3 : 0;
        const double logSeconds =
            leavesAtOnce ? 2.5 + normal()
                         : 7.55 + 0.4 * article.quality + interest + 0.5 * reader.pace + 1.2 * normal();
        return static_cast<float>(std::min(std::exp2(logSeconds), 4096.0));
    }

    std::mt19937_64 m_random;
    std::normal_distribution<> m_normal;
    std::vector<SimulatedTraits> m_traits;
    std::vector<std::discrete_distribution<qint32>> m_frontPages; ///< For each day.
};

} // namespace

std::vector<LoggedImpression> simulateClickLog(std::span<const Article> articles,
                                               const Simulation &simulation)
{
    SimulatedSite site(articles, simulation.seed);
    std::vector<SimulatedSite::Reader> readers(simulation.impressions * 4 / 5 + 1);
    std::ranges::generate(readers, [&] { return site.newReader(); });

    const qint64 start = QDate(2025, 1, 1).startOfDay(Qt::UTC).toMSecsSinceEpoch();
    std::vector<LoggedImpression> log;
    log.reserve(simulation.impressions);
    for (qint64 index = 0; index < simulation.impressions; ++index) {
        const qint64 elapsed = index * SimulatedSite::Days * MillisecondsPerDay / simulation.impressions;
        const int number = site.between(0, static_cast<int>(readers.size()) - 1);
        const SimulatedSite::Reader &reader = readers[number];
        log.push_back({index, number, start + elapsed, reader.past.clicked, reader.past.seconds});
        site.visit(reader, static_cast<int>(elapsed / MillisecondsPerDay), log.back());
    }
    return log;
}

} // namespace copydesk
