#include "core/formats/table.h"

#include "core/error.h"
#include "core/formats/csv.h"
#include "core/formats/json_lines.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using TableReader = void (*)(const QString &, const Columns &, const RowVisitor &);

TableReader readerFor(const QString &path)
{
    static const QHash<QString, TableReader> readers{
        {u"csv"_s, readCsv},
        {u"tsv"_s, readCsv},
        {u"jsonl"_s, readJsonLines},
        {u"ndjson"_s, readJsonLines},
    };
    return readers.value(QFileInfo(path).suffix().toLower());
}

QString comparable(const QString &name)
{
    return name.toLower().removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

} // namespace

bool isTablePath(const QString &path)
{
    return readerFor(path) != nullptr;
}

void readTable(const QString &path, const Columns &columns, const RowVisitor &visit)
{
    const TableReader read = readerFor(path);
    if (read == nullptr)
        throw Error(
            u"%1 is not a table that Copydesk reads. Its name must end in .csv, .tsv or .jsonl."_s.arg(path));
    read(path, columns, visit);
}

void readWholeTable(const QString &path, const Columns &columns, const RowVisitor &visit)
{
    readTable(path, columns, [&](const Row &row) {
        if (!row.problem.isEmpty())
            throw Error(row.place + u": "_s + row.problem);
        visit(row);
    });
}

QHash<QString, qsizetype> matchColumns(const Columns &columns, const QStringList &names)
{
    QStringList present;
    for (const QString &name : names)
        present += comparable(name);
    QHash<QString, qsizetype> found;
    for (const Column &column : columns) {
        for (const QString &name : QStringList{column.key} + column.otherNames) {
            if (const auto position = present.indexOf(comparable(name)); position >= 0) {
                found[column.key] = position;
                break;
            }
        }
    }
    return found;
}

QStringList missingColumns(const Columns &columns, const QStringList &names)
{
    const auto found = matchColumns(columns, names);
    const bool knowsAll = !found.isEmpty() && found.size() == names.size();
    QStringList missing;
    for (const Column &column : columns) {
        if (!found.contains(column.key)
            && (column.need == Need::Required || (column.need == Need::Expected && !knowsAll)))
            missing += column.key;
    }
    return missing;
}

} // namespace copydesk
