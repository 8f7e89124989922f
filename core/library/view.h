#pragma once

#include <QJsonObject>
#include <QMap>
#include <QString>

#include <optional>

namespace copydesk {

class Database;

enum class Shortlist : std::uint8_t {
    All,
    Lowest,
    Highest,
    Clickbait,
    LowestDwell,
    HighestDwell,
    LowestPredicted,
    HighestPredicted,
    Disagreeing
};

struct ShortlistInfo {
    Shortlist id;
    QString key;
    QString name;
    QString help;
    bool needsObservedDwell = false;
};

const std::vector<ShortlistInfo> &shortlists();
/// All, if there is none with that key.
Shortlist shortlistWithKey(const QString &key);

/// A way to look at the library: which articles, and in what order.
struct View {
    struct Range {
        double from = 0;
        double to = 0;

        friend bool operator==(const Range &, const Range &) = default;
    };

    Shortlist shortlist = Shortlist::All;
    /// Whether low and high are judged against stories of the same type and length.
    bool isAdjusted = true;

    // These choose the articles that a shortlist is drawn from. Empty stands for any.
    QString search;
    QString section;
    QString author;
    QString type;
    std::optional<Range> dates; ///< Seconds since 1970.

    // These narrow the shortlist afterwards, so that working through it does not refill it.
    bool hidesReviewed = false;
    QMap<QString, Range> ranges; ///< By the field's key.

    QString sort; ///< A field's key, or nothing for the shortlist's own order.
    bool isDescending = false;

    friend bool operator==(const View &, const View &) = default;
};

QMap<QString, View> savedViews(Database &database);
/// Without a view, it forgets the one of that name.
void saveView(Database &database, const QString &name, const std::optional<View> &view);

} // namespace copydesk
