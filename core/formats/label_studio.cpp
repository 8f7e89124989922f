#include "core/formats/label_studio.h"

#include "core/error.h"
#include "core/formats/rating_cells.h"
#include "core/json.h"

#include <QDateTime>
#include <QFile>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString firstFieldOf(const QJsonObject &data, std::initializer_list<QStringView> names)
{
    for (const QStringView name : names) {
        for (auto field = data.begin(); field != data.end(); ++field) {
            if (field.key().compare(name, Qt::CaseInsensitive) == 0 && !field->isNull())
                return field->toVariant().toString().trimmed();
        }
    }
    return {};
}

Article labelledArticle(const QJsonObject &data)
{
    return {firstFieldOf(data, {u"article_id", u"id"}), firstFieldOf(data, {u"title", u"headline"}),
            firstFieldOf(data, {u"body", u"text", u"article", u"content"})};
}

/// From 4, "4", "4 - good", {"rating": 4}, {"choices": ["4"]}, or a list of one such.
QString labelledAnswer(QJsonValue value)
{
    static const QRegularExpression caption(uR"((?<=^\d)(?:\s+|:|\s*[-–=]\s*)(?=\D).*)"_s);
    if (value.isArray())
        value = value.toArray().at(0);
    if (value.isObject()) {
        const QJsonObject control = value.toObject();
        value = control.contains(u"choices") ? control[u"choices"][0]
                                             : control[control.contains(u"rating") ? u"rating" : u"number"];
    }
    return value.toVariant().toString().remove(caption);
}

QString annotatorOf(const QJsonValue &who)
{
    if (who.isString())
        return who.toString();
    const QString email = who[u"email"].toString();
    return email.isEmpty() ? u"annotator %1"_s.arg((who.isObject() ? who[u"id"] : who).toInteger()) : email;
}

Sheet labelledSheet(const QJsonObject &annotation)
{
    Sheet sheet;
    if (annotation[u"was_cancelled"].toBool())
        return {.skipReason = u"skipped in Label Studio"_s};
    const auto take = [&](const QString &name, const QJsonValue &value) {
        if (const auto measure = measureNamed(name))
            sheet.marks[*measure] = markFrom(labelledAnswer(value), infoOf(*measure));
    };
    for (auto field = annotation.begin(); field != annotation.end(); ++field)
        take(field.key(), *field);
    for (const QJsonValue result : annotation[u"result"].toArray()) {
        if (result[u"type"].toString() == u"textarea")
            sheet.notes.push_back({{}, stringsFrom(result[u"value"][u"text"]).join(u' ')});
        else
            take(result[u"from_name"].toString(), result[u"value"]);
    }
    if (sheet.marks.given() == 0)
        throw Error(u"none of its controls is named after a measure, such as fluency or quality."_s);
    std::ranges::replace(sheet.marks, NoMark, CannotJudge);
    return sheet;
}

void addAnnotation(LabelledTask &task, const QJsonObject &annotation, const QJsonValue &who)
{
    const QDateTime time =
        QDateTime::fromString(firstFieldOf(annotation, {u"updated_at", u"created_at"}), Qt::ISODateWithMs);
    try {
        task.submissions.push_back({0, 0, annotatorOf(who), time.isValid() ? time.toMSecsSinceEpoch() : 0,
                                    labelledSheet(annotation)});
    } catch (const Error &fault) {
        task.problems += messageOf(fault);
    }
}

LabelledTask labelledTaskFrom(QJsonObject json, const QString &name)
{
    // This "id" is Label Studio's own, and no article's.
    const QString place = u"%1, task %2"_s.arg(name, json.take(u"id").toVariant().toString());
    const bool isFlat = !json.contains(u"data");
    LabelledTask task{place, labelledArticle(isFlat ? json : json.value(u"data").toObject())};
    if (isFlat && json.contains(u"annotator"))
        addAnnotation(task, json, json.value(u"annotator"));
    for (const QJsonValue annotation :
         json.value(json.contains(u"completions") ? u"completions" : u"annotations").toArray())
        addAnnotation(task, annotation.toObject(), annotation[u"completed_by"]);
    return task;
}

} // namespace

bool isLabelStudioExport(const QString &path)
{
    constexpr int Opening = 1'000'000;
    static const QRegularExpression sign(u"(?<!\\\\)\"(?:annotations|completions|annotation_id)\"\\s*:"_s);
    QFile file(path);
    return path.endsWith(u".json", Qt::CaseInsensitive) && file.open(QIODevice::ReadOnly)
           && QString::fromUtf8(file.read(Opening)).contains(sign);
}

std::vector<LabelledTask> parseLabelStudio(const QByteArray &bytes, const QString &name)
{
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (document.isNull())
        throw Error(u"%1 is cut short or is not JSON in UTF-8 (%2, at byte %3). Export it again."_s.arg(
            name, fault.errorString(), QString::number(fault.offset)));
    return listFrom(document.isArray() ? document.array() : QJsonArray{document.object()},
                    [&](const QJsonValue &task) { return labelledTaskFrom(task.toObject(), name); });
}

} // namespace copydesk
