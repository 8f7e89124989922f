#pragma once

#include "core/library/draft.h"

#include <QDateTime>
#include <QHash>

#include <optional>

namespace copydesk {

class Database;

struct DraftSummary {
    QString id;
    QString opening; ///< The headline, or else the first words.
    QDateTime savedAt;
};

/// The drafts of a library, as one window sees them. Every method throws Error.
class Drafts
{
public:
    explicit Drafts(Database &database);

    /// Latest first.
    std::vector<DraftSummary> list();
    std::optional<Draft> load(const QString &id);

    /// If another window has saved this draft since we last did, its text is kept as a separate draft.
    void save(const Draft &draft);
    void remove(const QString &id);

private:
    Database &m_database;
    QHash<QString, qint64> m_lastSeen; ///< Each draft's saved_at.
};

} // namespace copydesk
