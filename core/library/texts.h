#pragma once

#include "core/progress.h"
#include "core/text/article.h"

#include <QDateTime>

#include <vector>

namespace copydesk {

class Database;

/// With its article's id. Throws Error if the library no longer has it.
Article loadText(Database &database, qint64 text);

struct TextVersion {
    qint64 text = 0;
    QDateTime importedAt;
    int words = 0;
};

/// Latest first.
std::vector<TextVersion> textVersionsOf(Database &database, qint64 article);

/// Indexing takes several times as long as importing, so it comes afterwards, in batches.
void updateSearchIndex(Database &database, const Progress &progress);
bool isSearchIndexBehind(Database &database);

/// The texts that hold all the words and "quoted phrases", ascending. The last word may be unfinished,
/// and one that follows a minus must be absent.
std::vector<qint64> searchTexts(Database &database, const QString &words);

/// With its scores, and its place in the search index.
void deleteText(Database &database, qint64 text);

} // namespace copydesk
