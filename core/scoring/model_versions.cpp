#include "core/scoring/model_versions.h"

#include "core/dwell/fitted_dwell.h"
#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/recommend/stored_recommender.h"
#include "core/scoring/active_model.h"
#include "core/scoring/encoder_files.h"
#include "core/scoring/model_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Ranks one made-up article for one reader, which touches every weight.
void tryRanking(const models::Recommender &network, const QString &name)
{
    const models::Newsstand stand{.titleTokens = {{0}},
                                  .textTokens = {{0}},
                                  .titleVectors = {1, EncoderWidth},
                                  .textVectors = {1, EncoderWidth},
                                  .dwell = {1, DwellHistogram::Bins},
                                  .labels = {0},
                                  .costs = {0}};
    try {
        network.match(stand, std::array{models::Impression{.history = {0}, .historyDwell = {1}}});
        network.predictQuality(stand, {0});
    } catch (const std::exception &) {
        refuseAsDamaged(name);
    }
}

void verifyParts(const ModelFile &file, const QString &name)
{
    for (const auto &[partName, part] : file.parts.asKeyValueRange()) {
        if (partName.endsWith(u".json") && jsonObjectFrom(QByteArrayView(part)).isEmpty())
            refuseAsDamaged(name);
    }
    if (file.kind == ModelKind::Aspects)
        tryOut(modelFrom(file, name), name);
    if (file.kind == ModelKind::Dwell)
        FittedDwell::fromFile(file, name);
    if (file.kind == ModelKind::Recommender) {
        const auto stored = StoredRecommender::fromFile(file, name, models::Device::Cpu);
        tryRanking(stored.chosen, name);
        tryRanking(stored.plain, name);
    }
}

ModelFile usableFileOf(Database &database, const ModelVersion &version, const QString &baseFolder)
{
    if (version.isStored) {
        ModelFile file = storedModel(database, version.key);
        verifyParts(file, versionName(version.key));
        return file;
    }
    if (version.key != loadBaseModel(database, baseFolder).key)
        throw Error(
            u"Version %1 came with another Copydesk, or with --model, and the library has no copy of it."_s
                .arg(version.key));
    ModelFile file = readModel(baseFolder);
    file.report = version.report;
    return file;
}

} // namespace

void activateVersion(Database &database, qint64 version, const QString &baseFolder)
{
    makeActive(database, usableFileOf(database, modelVersion(database, version), baseFolder).kind, version);
}

void deactivateKind(Database &database, ModelKind kind, const QString &baseFolder)
{
    makeActive(database, kind, kind == ModelKind::Aspects ? loadBaseModel(database, baseFolder).key : 0);
}

void exportVersion(Database &database, qint64 version, const QString &baseFolder, const QString &path)
{
    if (QFileInfo(path) == QFileInfo(database.path()))
        throw Error(u"%1 is the library itself. Give the model another name."_s.arg(path));
    writeFile(path, usableFileOf(database, modelVersion(database, version), baseFolder).bytes());
}

qint64 importVersion(Database &database, const QString &baseFolder, const QString &path)
{
    const ModelFile file = ModelFile::read(path);
    verifyParts(file, path);
    loadBaseModel(database, baseFolder); // It is version 1, whether or not anything has been scored yet.
    return storeModel(database, file);
}

Report versionsReport(Database &database)
{
    Report::Section section{.header = {u"version"_s, u"kind"_s, u"active"_s, u"added"_s, u"description"_s}};
    QJsonArray objects;
    for (const ModelVersion &version : modelVersions(database)) {
        section.rows +=
            Cells{Cell::count(version.key), keyOf(version.kind), version.isActive ? u"yes"_s : QString(),
                  version.madeAt.toString(u"yyyy-MM-dd HH:mm"), version.description};
        objects.append(QJsonObject{{u"version"_s, version.key},
                                   {u"kind"_s, keyOf(version.kind)},
                                   {u"active"_s, version.isActive},
                                   {u"stored"_s, version.isStored},
                                   {u"added"_s, version.madeAt.toUTC().toString(Qt::ISODate)},
                                   {u"description"_s, version.description}});
    }
    return {database.setting(ModelNoticeSetting), {section}, {{u"models"_s, objects}}};
}

} // namespace copydesk
