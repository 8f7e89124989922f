#include "core/library/catalogue.h"

#include "core/digest.h"
#include "core/library/database.h"
#include "core/library/glm_preset.h"
#include "core/library/models.h"

#include <map>

namespace copydesk {
namespace {

/// Sections and authors recur, so their entries share one string each.
class Names
{
public:
    const QString &of(QByteArrayView utf8)
    {
        const auto [name, isNew] = m_byDigest.try_emplace(digestOf(viewOf(utf8)));
        if (isNew)
            name->second = QString::fromUtf8(utf8);
        return name->second;
    }

    QStringList sorted() const
    {
        QStringList names;
        for (const auto &[digest, name] : m_byDigest) {
            if (!name.isEmpty())
                names += name;
        }
        names.sort(Qt::CaseInsensitive);
        return names;
    }

private:
    std::unordered_map<qint64, QString> m_byDigest;
};

/// Scanning a table in order, and walking the entries beside it, is twice as fast as a join.
template <typename Take>
void merge(std::vector<Entry *> &entries, qint64 Entry::*key, Cursor rows, Take take)
{
    if (const auto keyOfEntry = [&](const Entry *entry) { return entry->*key; };
        !std::ranges::is_sorted(entries, {}, keyOfEntry))
        std::ranges::sort(entries, {}, keyOfEntry);
    for (auto entry = entries.begin(); entry != entries.end() && rows.next();) {
        const qint64 wanted = rows.integer(0);
        entry = std::find_if(entry, entries.end(),
                             [&](const Entry *candidate) { return candidate->*key >= wanted; });
        if (entry != entries.end() && (*entry)->*key == wanted)
            take(**entry, rows);
    }
}

void addNumbers(Catalogue &catalogue, Database &database, qint64 model)
{
    std::vector<Entry *> entries;
    entries.reserve(catalogue.entries.size());
    for (Entry &entry : catalogue.entries)
        entries.push_back(&entry);

    merge(entries, &Entry::key,
          database.query("SELECT article, visits, q, margin FROM observed ORDER BY article"),
          [&](Entry &entry, const Cursor &row) {
              entry.observed = {static_cast<float>(row.real(1)), static_cast<float>(row.real(2)),
                                static_cast<float>(row.real(3))};
              catalogue.hasObservedDwell = true;
          });

    const qint64 dwellModel = activeModel(database, ModelKind::Dwell);
    catalogue.hasFittedDwell = dwellModel != 0;
    catalogue.unscored = std::ssize(entries);
    merge(entries, &Entry::text,
          database.query("SELECT text, standing FROM scores WHERE model = ? ORDER BY text", model),
          [&](Entry &entry, const Cursor &row) {
              if (const QByteArrayView bytes = row.bytes(1); bytes.size() == sizeof(Standing))
                  std::memcpy(&entry.standing, bytes.data(), sizeof(Standing));
              entry.isScored = true;
              entry.predictedQ = catalogue.hasFittedDwell ? NAN : entry.standing.dwellQ;
              --catalogue.unscored;
          });
    merge(entries, &Entry::text,
          database.query("SELECT text, q FROM dwell_estimates WHERE model = ? ORDER BY text", dwellModel),
          [](Entry &entry, const Cursor &row) { entry.predictedQ = static_cast<float>(row.real(1)); });
}

} // namespace

Catalogue Catalogue::load(Database &database, qint64 model)
{
    Catalogue catalogue;
    Names sectionNames;
    Names authorNames;
    // While this cursor lives, every query sees the library as it is now.
    Cursor count = database.query("SELECT count(*) FROM articles");
    count.next();
    catalogue.entries.reserve(count.integer(0));
    for (Cursor row = database.query(
             "SELECT key, text, id, title, section, author, published, words, is_teaser, is_reviewed "
             "FROM articles ORDER BY key");
         row.next();) {
        catalogue.entries.push_back({row.integer(0), row.integer(1), row.text(2), row.text(3),
                                     sectionNames.of(row.bytes(4)), authorNames.of(row.bytes(5)),
                                     row.real(6) / 1000, static_cast<int>(row.integer(7)),
                                     row.integer(8) != 0, row.integer(9) != 0});
    }
    catalogue.sections = sectionNames.sorted();
    catalogue.authors = authorNames.sorted();
    addNumbers(catalogue, database, model != 0 ? model : scoringModel(database));
    return catalogue;
}

bool hasUnscoredArticles(Database &database)
{
    return database.integer("SELECT EXISTS (SELECT 1 FROM articles WHERE NOT EXISTS "
                            "(SELECT 1 FROM scores WHERE scores.text = articles.text AND model = ?))",
                            scoringModel(database))
           != 0;
}

QString urlOf(Database &database, qint64 article)
{
    return database.strings("SELECT url FROM articles WHERE key = ?", article).value(0);
}

void setReviewed(Database &database, const std::vector<qint64> &articles, bool isReviewed)
{
    database.transact([&] {
        for (const qint64 article : articles)
            database.run("UPDATE articles SET is_reviewed = ? WHERE key = ?", isReviewed, article);
    });
}

} // namespace copydesk
