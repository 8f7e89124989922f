#include "core/library/models.h"

#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/glm_preset.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr std::array KindKeys{"aspects"_L1, "dwell"_L1, "recommender"_L1};

QString previousModelSetting(ModelKind kind)
{
    return u"model.%1.previous"_s.arg(keyOf(kind));
}

} // namespace

QString keyOf(ModelKind kind)
{
    return KindKeys.at(static_cast<std::size_t>(kind));
}

std::vector<ModelVersion> modelVersions(Database &database)
{
    const auto versionFrom = [&](const Cursor &row) {
        const auto kind = static_cast<ModelKind>(std::ranges::find(KindKeys, row.text(1)) - KindKeys.begin());
        return ModelVersion{row.integer(0),
                            kind,
                            QDateTime::fromMSecsSinceEpoch(row.integer(2)),
                            row.text(3),
                            reportFromJson(jsonObjectFrom(row.bytes(4))),
                            !row.isNull(5),
                            row.integer(0) == activeModel(database, kind)};
    };
    return database.collect(versionFrom, "SELECT key, kind, made_at, description, report, length(file) FROM "
                                         "models WHERE kind <> 'preset' ORDER BY key DESC");
}

ModelVersion modelVersion(Database &database, qint64 key)
{
    const auto versions = modelVersions(database);
    const auto found = std::ranges::find(versions, key, &ModelVersion::key);
    if (found == versions.end())
        throw Error(u"The library has no model %1. See: models list"_s.arg(key));
    return *found;
}

qint64 activeModel(Database &database, ModelKind kind)
{
    return database.setting(u"model."_s + keyOf(kind)).toLongLong();
}

void setActiveModel(Database &database, ModelKind kind, qint64 key)
{
    database.setSetting(u"model."_s + keyOf(kind), QString::number(key));
}

void makeActive(Database &database, ModelKind kind, qint64 key)
{
    database.transact([&] {
        if (const qint64 before = activeModel(database, kind); before != key)
            database.setSetting(previousModelSetting(kind), QString::number(before));
        setActiveModel(database, kind, key);
        database.setSetting(ModelNoticeSetting, u""_s);
    });
}

void dropStaleScores(Database &database)
{
    constexpr std::size_t TextsAtOnce = 1000; // So that nobody waits long for the lock.
    const auto stale =
        database.collect([](const Cursor &row) { return std::pair(row.integer(0), row.integer(1)); },
                         "SELECT text, model FROM scores WHERE model NOT IN (?, ?, ?)",
                         scoringModel(database), activeModel(database, ModelKind::Aspects),
                         database.setting(previousModelSetting(ModelKind::Aspects)).toLongLong());
    for (std::size_t first = 0; first < stale.size(); first += TextsAtOnce) {
        database.transact([&] {
            for (const auto &[text, model] :
                 std::span(stale).subspan(first, std::min(TextsAtOnce, stale.size() - first))) {
                database.run("DELETE FROM scores WHERE text = ? AND model = ?", text, model);
                database.run("DELETE FROM assessments WHERE text = ? AND model = ?", text, model);
            }
        });
    }
}

QString versionName(qint64 key)
{
    return u"Version %1 of the library's models"_s.arg(key);
}

qint64 addModel(Database &database, ModelKind kind, qint64 fingerprint, const QString &description,
                const Report &report, QByteArrayView file)
{
    const auto find = [&] {
        return database.integer("SELECT key FROM models WHERE kind = ? AND fingerprint = ?", keyOf(kind),
                                fingerprint);
    };
    if (!file.isEmpty() || (find() == 0 && !database.isReadOnly())) {
        // An upsert would use up a version number even where it adds no row.
        database.transact([&] {
            if (find() == 0)
                database.run("INSERT INTO models (kind, fingerprint, made_at, description, report) "
                             "VALUES (?, ?, ?, ?, ?)",
                             keyOf(kind), fingerprint, QDateTime::currentMSecsSinceEpoch(), description,
                             jsonText(toJson(report)));
            if (!file.isEmpty())
                database.run("UPDATE models SET file = ? WHERE key = ?", Blob{file}, find());
        });
    }
    return find();
}

QByteArray modelFile(Database &database, qint64 key)
{
    Cursor row = database.query("SELECT file FROM models WHERE key = ?", key);
    return row.next() ? row.bytes(0).toByteArray() : QByteArray();
}

} // namespace copydesk
