#pragma once

#include "core/importing/article_store.h"

#include <span>

namespace copydesk {

/// Stores the batches of one import as storeArticle() would. In a long file most rows are new, and proving
/// that takes four searches of the library for each. This proves it from memory instead, by a Bloom filter
/// of all that an article can be known by.
class ArticleSieve
{
public:
    explicit ArticleSieve(Database &database);

    /// Call it within a transaction. If that is rolled back, the sieve stays right.
    std::vector<StoredArticle::Change> store(std::span<const PreparedArticle> batch, qint64 import);

private:
    void fillIfItPays(qint64 rows);
    /// Returns whether it is certain that none of them was there before.
    bool add(std::initializer_list<qint64> digests);
    void addRows(Cursor rows);

    Database &m_database;
    std::vector<quint64> m_bits; ///< Empty while the library must be asked.
    qint64 m_version = 0;        ///< Changes when anyone else writes to the library.
    qint64 m_rowsUnsieved = 0;
};

} // namespace copydesk
