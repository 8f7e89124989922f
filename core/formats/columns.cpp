#include "core/formats/columns.h"

#include <QHash>
#include <QRegularExpression>

namespace copydesk {
namespace {

QString comparable(const QString &name)
{
    return name.toLower().removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

/// Finding the header matches the same patterns against every top row, and compiling them is the slow part.
QRegularExpression compiledPattern(const QString &pattern)
{
    thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern))
        compiled[pattern] = QRegularExpression(QRegularExpression::anchoredPattern(pattern));
    return compiled[pattern];
}

} // namespace

std::vector<std::vector<std::size_t>> matchColumns(const Columns &columns, const QStringList &names,
                                                   const ColumnChoices &choices)
{
    QStringList open;
    for (const QString &name : names)
        open += comparable(name);
    std::vector<std::vector<std::size_t>> positions(columns.size());
    const auto claim = [&](std::size_t column, const auto &fits) {
        for (qsizetype position = 0; position < open.size(); ++position) {
            if (fits(position))
                positions[column].push_back(position);
        }
    };
    // A name that one column has taken cannot stand in for another, by a weaker kind of match.
    const auto matchAll = [&](const auto &match) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (positions[column].empty())
                match(column, columns[column]);
        }
        for (const auto &taken : positions) {
            if (!taken.empty())
                open[static_cast<qsizetype>(taken.front())].clear();
        }
    };

    matchAll([&](std::size_t index, const Column &column) {
        if (const QString chosen = choices.value(column.key); !chosen.isEmpty())
            claim(index, [&](qsizetype at) {
                return names[at].trimmed().compare(chosen.trimmed(), Qt::CaseInsensitive) == 0;
            });
    });
    matchAll([&](std::size_t index, const Column &column) {
        for (const QString &name : QStringList{column.key} + column.otherNames)
            claim(index, [&, wanted = comparable(name)](qsizetype at) {
                return open[at] == wanted && !choices.contains(column.key);
            });
    });
    matchAll([&](std::size_t index, const Column &column) {
        if (!column.pattern.isEmpty() && !choices.contains(column.key))
            claim(index, [&, pattern = compiledPattern(column.pattern)](qsizetype at) {
                constexpr int LongestName = 40;
                return open[at].size() <= LongestName && pattern.match(open[at]).hasMatch();
            });
    });
    return positions;
}

HeaderRow findHeaderRow(const QList<QStringList> &topRows, const Columns &columns)
{
    HeaderRow best;
    for (qsizetype index = 0; index < topRows.size(); ++index) {
        const QStringList &names = topRows[index];
        const auto positions = matchColumns(columns, names);
        const HeaderRow row{
            index, std::ranges::count_if(positions, [](const auto &found) { return !found.empty(); }),
            std::ranges::count_if(names, [](const QString &name) { return !name.trimmed().isEmpty(); })};
        // A title of one cell can be a column's name by chance, as "Articles" or "Page" is.
        const bool outgrowsTitle =
            best.width <= 1 && row.known == best.known && row.width > 1 && (row.known > 0 || best.known == 0);
        const bool outgrowsPreamble = best.known == 0 && row.width > best.width + 1;
        if (!names.value(0).startsWith(u"# ")
            && (row.known > best.known || outgrowsTitle || outgrowsPreamble || best.width == 0))
            best = row;
    }
    return best;
}

} // namespace copydesk
