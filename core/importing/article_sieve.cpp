#include "core/importing/article_sieve.h"

#include "core/digest.h"

namespace copydesk {
namespace {

/// With a million articles, one new row in two hundred still has to be looked up.
constexpr std::size_t SieveWords = 1U << 21U;

/// Three bits of one word, so that a digest costs one look at memory.
quint64 sieveBitsOf(quint64 digest)
{
    quint64 bits = 0;
    for (const unsigned shift : {46U, 52U, 58U})
        bits |= 1ULL << (digest >> shift) % 64;
    return bits;
}

constexpr std::string_view NamesOfArticles = "SELECT id, page, text_digest, row_digest FROM articles";

} // namespace

ArticleSieve::ArticleSieve(Database &database)
    : m_database(database)
{
}

std::vector<StoredArticle::Change> ArticleSieve::store(std::span<const PreparedArticle> batch, qint64 import)
{
    if (const qint64 version = m_database.integer("PRAGMA data_version");
        std::exchange(m_version, version) != version)
        m_bits.clear();
    if (m_bits.empty())
        fillIfItPays(std::ssize(batch));

    const auto isNew = [this](const PreparedArticle &prepared) {
        return !m_bits.empty()
               && add({digestOf(prepared.libraryId()), digestOf(prepared.page), prepared.textDigest,
                       prepared.rowDigest});
    };
    std::vector<StoredArticle::Change> changes;
    while (changes.size() < batch.size()) {
        const auto rest = batch.subspan(changes.size());
        const auto doubtful = std::ranges::find_if_not(rest, isNew);
        if (doubtful != rest.begin())
            addArticles(m_database, {rest.begin(), doubtful}, import);
        changes.insert(changes.end(), doubtful - rest.begin(), StoredArticle::Change::Added);
        if (doubtful == rest.end())
            break;
        const StoredArticle stored = storeArticle(m_database, *doubtful, import);
        changes.push_back(stored.change);
        // An update mixes the row with what the library had.
        if (!m_bits.empty() && stored.change != StoredArticle::Change::Added)
            addRows(m_database.query(std::string(NamesOfArticles) + " WHERE key = ?", stored.article));
    }
    return changes;
}

void ArticleSieve::fillIfItPays(qint64 rows)
{
    constexpr qint64 FewestRows = 1000;
    constexpr qint64 ReadForOneSearch = 8;
    m_rowsUnsieved += rows;
    if (m_rowsUnsieved < FewestRows + m_database.integer("SELECT max(key) FROM articles") / ReadForOneSearch)
        return;
    m_rowsUnsieved = 0;
    m_bits.assign(SieveWords, 0);
    addRows(m_database.query(NamesOfArticles));
    for (const qint64 digest : m_database.keys("SELECT digest FROM known_rows"))
        add({digest});
}

bool ArticleSieve::add(std::initializer_list<qint64> digests)
{
    static const qint64 nothing = digestOf(std::string_view());
    bool areNew = true;
    for (const qint64 digest : digests) {
        quint64 &word = m_bits[static_cast<std::size_t>(digest) % SieveWords];
        const quint64 bits = sieveBitsOf(digest);
        areNew &= (word & bits) != bits || digest == nothing;
        word |= bits;
    }
    return areNew;
}

void ArticleSieve::addRows(Cursor rows)
{
    while (rows.next())
        add({digestOf(viewOf(rows.bytes(0))), digestOf(viewOf(rows.bytes(1))), rows.integer(2),
             rows.integer(3)});
}

} // namespace copydesk
