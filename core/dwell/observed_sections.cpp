#include "core/dwell/observed_sections.h"

#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/statistics/statistics.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr qint64 FewestInSection = 10;

class SectionSum
{
public:
    /// From q and bins.
    void add(const Cursor &row)
    {
        m_qs.push_back(row.real(0));
        if (const auto bins = row.numbers<DwellHistogram>(1); !bins.empty()) {
            const auto &counts = bins.front().shares;
            std::ranges::transform(
                m_shares.shares, counts, m_shares.shares.begin(),
                [all = sumOf(counts)](double sum, double count) { return sum + count / all; });
        }
    }

    qint64 stories() const { return std::ssize(m_qs); }

    SectionDwell named(const QString &name) const
    {
        SectionDwell section{name, stories(), quantile(m_qs, 0.5)};
        for (const double q : m_qs)
            section.qShares.at(static_cast<std::size_t>(q * SectionDwell::StepsInBin)) +=
                1 / static_cast<double>(stories());
        if (const double withBins = sumOf(m_shares.shares); withBins > 0)
            std::ranges::transform(m_shares.shares, section.visits.emplace().shares.begin(),
                                   [&](double sum) { return sum / withBins; });
        return section;
    }

private:
    static double sumOf(std::span<const double> values) { return mean(values) * DwellHistogram::Bins; }

    std::vector<double> m_qs;
    DwellHistogram m_shares;
};

} // namespace

SectionDwell SectionDwell::of(Database &database, const QString &section)
{
    const auto sumFor = [&](const QString &name) {
        SectionSum sum;
        for (Cursor row = database.query("SELECT q, bins FROM observed JOIN articles ON key = article WHERE "
                                         "visits >= ? AND ? IN (section, '')",
                                         FewestVisits, name);
             row.next();)
            sum.add(row);
        return sum;
    };
    const SectionSum own = sumFor(section);
    return own.stories() >= FewestInSection || section.isEmpty() ? own.named(section) : sumFor({}).named({});
}

std::vector<SectionDwell> SectionDwell::all(Database &database)
{
    constexpr std::size_t MostSections = 40;
    SectionSum whole;
    QHash<QString, SectionSum> sums;
    for (Cursor row = database.query(
             "SELECT q, bins, section FROM observed JOIN articles ON key = article WHERE visits >= ?",
             FewestVisits);
         row.next();) {
        whole.add(row);
        sums[row.text(2)].add(row);
    }
    if (whole.stories() == 0)
        return {};

    std::vector<SectionDwell> sections;
    for (const auto &[name, sum] : sums.asKeyValueRange()) {
        if (!name.isEmpty() && sum.stories() >= FewestInSection)
            sections.push_back(sum.named(name));
    }
    std::ranges::sort(sections, {},
                      [](const SectionDwell &section) { return std::pair(-section.stories, section.name); });
    sections.resize(std::min(sections.size(), MostSections));
    std::ranges::sort(sections, {}, [](const SectionDwell &section) { return section.name.toCaseFolded(); });
    sections.insert(sections.begin(), whole.named({}));
    return sections;
}

QString sectionOfText(Database &database, qint64 text)
{
    return database
        .strings("SELECT section FROM articles WHERE key = (SELECT article FROM texts WHERE key = ?)", text)
        .value(0);
}

QString SectionDwell::label() const
{
    return name.isEmpty() ? u"all stories"_s : name;
}

} // namespace copydesk
