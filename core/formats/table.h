#pragma once

#include <QHash>
#include <QStringList>

#include <functional>
#include <vector>

namespace copydesk {

enum class Need : std::uint8_t {
    Optional,
    Required,
    /// May be absent only if the file has no unknown column, which could be this one by another name.
    Expected,
};

/// A column that a reader wants.
struct Column {
    QString key;
    /// What else people call it, best first. Case, spaces and punctuation do not matter.
    QStringList otherNames;
    Need need = Need::Optional;
};

using Columns = std::vector<Column>;

struct Row {
    QString place;                 ///< For messages: "stories.csv, row 12".
    qint64 number = 0;             ///< Among the records, from 1.
    QHash<QString, QString> cells; ///< By column key. A column that the file lacks is absent.
    QString problem;               ///< Why the row cannot be used, if it cannot.

    QString operator[](const QString &key) const { return cells.value(key); }
};

using RowVisitor = std::function<void(const Row &)>;

/// Whether the file's name says that it holds many records.
bool isTablePath(const QString &path);

/// Visits each record of a CSV, TSV or JSON Lines file in order, holding one at a time. Empty rows and
/// whatever stands above the header are passed over. Throws Error if the file as a whole is unusable.
void readTable(const QString &path, const Columns &columns, const RowVisitor &visit);

/// As readTable, for jobs that need every row: a row with a problem throws Error.
void readWholeTable(const QString &path, const Columns &columns, const RowVisitor &visit);

/// For each column found among `names`, its key and position.
QHash<QString, qsizetype> matchColumns(const Columns &columns, const QStringList &names);

/// The keys of the columns that are needed and not among `names`.
QStringList missingColumns(const Columns &columns, const QStringList &names);

} // namespace copydesk
