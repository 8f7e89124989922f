#include "core/formats/json_lines.h"

#include "core/formats/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Fills the row's cells, or returns why it cannot.
QString fill(Row &row, const QString &line, const Columns &columns)
{
    QJsonParseError failure;
    const QJsonDocument json = QJsonDocument::fromJson(line.toUtf8(), &failure);
    if (failure.error != QJsonParseError::NoError)
        return u"this is not JSON (%1). Each line must hold one whole object."_s.arg(failure.errorString());
    if (!json.isObject())
        return u"each line must hold one JSON object."_s;

    const QJsonObject object = json.object();
    const QStringList names = object.keys();
    const auto found = matchColumns(columns, names);
    if (found.isEmpty())
        return u"none of its fields (%1) is one that Copydesk knows."_s.arg(names.join(u", "));
    if (const QStringList missing = missingColumns(columns, names); !missing.isEmpty())
        return u"it has no “%1”."_s.arg(missing.join(u"”, “"));
    for (const auto &[key, position] : found.asKeyValueRange()) {
        const QJsonValue value = object[names[position]];
        if (value.isArray() || value.isObject())
            return u"“%1” must be text or a number."_s.arg(names[position]);
        row.cells[key] = value.toVariant().toString();
    }
    return {};
}

} // namespace

void readJsonLines(const QString &path, const Columns &columns, const RowVisitor &visit)
{
    TextFile file(path);
    qint64 lines = 0;
    qint64 records = 0;
    while (const auto line = file.readLine()) {
        ++lines;
        if (QStringView(*line).trimmed().isEmpty())
            continue;
        Row row{u"%1, line %2"_s.arg(file.name(), QString::number(lines)), ++records};
        row.problem = fill(row, *line, columns);
        visit(row);
    }
}

} // namespace copydesk
