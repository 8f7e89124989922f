#pragma once

#include <QMap>
#include <QStringList>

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
    /// A last resort: a regular expression for a name in lower case with only its letters and digits.
    QString pattern;
};

using Columns = std::vector<Column>;

/// The file's name for each column key that the user has settled. An empty name stands for none.
using ColumnChoices = QMap<QString, QString>;

/// For each column, the positions among `names` that could be it, best first.
std::vector<std::vector<std::size_t>> matchColumns(const Columns &columns, const QStringList &names,
                                                   const ColumnChoices &choices = {});

struct HeaderRow {
    qsizetype index = 0;
    qsizetype known = 0; ///< How many of the columns it names.
    qsizetype width = 0;
};

/// The row that names the most columns or, if none names any, the first of the widest.
HeaderRow findHeaderRow(const QList<QStringList> &topRows, const Columns &columns);
inline constexpr int MostRowsToHeader = 30;

} // namespace copydesk
