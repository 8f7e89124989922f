#pragma once

#include <QDateTime>
#include <QMessageAuthenticationCode>

#include <vector>

namespace copydesk {

class Database;

/// An impression as a library keeps it. Articles are known by their keys, and unknown seconds are NaN.
struct LoggedImpression {
    qint64 id = 0; ///< A digest of what tells it from the reader's other impressions of that moment.
    qint64 reader = 0;
    qint64 shownAt = 0;                ///< Milliseconds since 1970.
    std::vector<qint32> history;       ///< Oldest first.
    std::vector<float> historySeconds; ///< For each of those, or empty.
    std::vector<qint32> shown;
    std::vector<qint32> clicked;
    std::vector<float> seconds; ///< For each click.
};

enum class LogChange : std::uint8_t { Added, Updated, Duplicate };

/// It replaces a stored one only if it knows more articles, as after the missing ones were imported.
LogChange storeImpression(Database &database, const LoggedImpression &impression, qint64 import);

/// Turns readers' ids into what a library stores instead: hashes under a random salt of its own.
class ReaderPseudonyms
{
public:
    /// Gives the library a salt if it has none.
    explicit ReaderPseudonyms(Database &database);

    qint64 of(QByteArrayView id);

private:
    QMessageAuthenticationCode m_code;
};

struct ClickLogExtent {
    qint64 impressions = 0;
    qint64 readers = 0;
    QDateTime first;
    QDateTime last;
    bool isSimulated = false;
};

ClickLogExtent clickLogExtent(Database &database);

bool isSimulated(Database &database);
void markAsSimulated(Database &database);

struct ActiveReader {
    qint64 pseudonym = 0;
    qint64 impressions = 0;
};

/// Those with the most impressions first.
std::vector<ActiveReader> mostActiveReaders(Database &database, int count);

} // namespace copydesk
