#include "core/recommend/stored_recommender.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/scoring/model_file.h"

using namespace Qt::StringLiterals;

namespace copydesk {

void StoredRecommender::store(Database &database, const QString &description, const Report &report) const
{
    const QJsonObject about{{u"key"_s, variant.key},
                            {u"name"_s, variant.name},
                            {u"recipe"_s, toJson(variant.recipe)},
                            {u"source"_s, static_cast<int>(source)},
                            {u"trained_until"_s, QString::number(trainedUntil)}};
    const ModelFile file{ModelKind::Recommender,
                         description,
                         report,
                         {{u"recommender.json"_s, jsonLine(about)},
                          {u"chosen.safetensors"_s, QByteArray::fromStdString(chosen.weights())},
                          {u"plain.safetensors"_s, QByteArray::fromStdString(plain.weights())}}};
    database.transact([&] {
        const qint64 key = storeModel(database, file);
        // The same model may have been stored before, with fewer comparisons.
        database.run("UPDATE models SET report = ? WHERE key = ?", jsonText(toJson(report)), key);
        setActiveModel(database, ModelKind::Recommender, key);
    });
}

StoredRecommender StoredRecommender::fromFile(const ModelFile &file, const QString &name,
                                              models::Device device)
{
    const QJsonObject about = jsonObjectFrom(QByteArrayView(file.parts[u"recommender.json"_s]));
    Recipe recipe = recipeFromJson(about[u"recipe"].toObject());
    recipe.settings.device = device;
    const auto network = [&](const Recipe &madeBy, const QString &part) {
        try {
            return models::Recommender::load(madeBy.settings, viewOf(file.parts[part]));
        } catch (const std::exception &) {
            refuseAsDamaged(name);
        }
    };
    return {{about[u"key"].toString(), about[u"name"].toString(), recipe},
            network(recipe, u"chosen.safetensors"_s),
            network(namedVariant(recipe, u"nrms"_s).recipe, u"plain.safetensors"_s),
            static_cast<QualitySource>(std::clamp(about[u"source"].toInt(), 0, 2)),
            about[u"trained_until"].toString().toLongLong()};
}

StoredRecommender StoredRecommender::active(Database &database, models::Device device)
{
    const qint64 key = activeModel(database, ModelKind::Recommender);
    if (key == 0)
        throw Error(u"The library has no recommender yet. Make one with: recommender train"_s);
    return fromFile(storedModel(database, key), versionName(key), device);
}

} // namespace copydesk
