#include "core/scoring/model.h"

#include "core/assessment/assessment_json.h"
#include "core/error.h"
#include "core/features/features.h"
#include "core/files.h"
#include "core/json.h"
#include "core/scoring/encoder_files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int FormatVersion = 1;
constexpr auto DescriptionFile = "/model.json"_L1;
constexpr auto WeightsFile = "/weights.safetensors"_L1;
constexpr auto DwellFile = "/dwell.json"_L1;

/// Against damage, not against malice.
QString checksumOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

[[noreturn]] void refuseAsDamaged(const QString &path)
{
    throw Error(u"The model file %1 is damaged. Restore it, or train the model again."_s.arg(path));
}

QJsonObject readDescription(const QString &path)
{
    const QJsonObject json = QJsonDocument::fromJson(readFile(path)).object();
    if (!json.contains(u"format_version"))
        refuseAsDamaged(path);
    if (json[u"format_version"].toInt() > FormatVersion || json[u"feature_version"].toInt() > FeatureVersion)
        throw Error(u"%1 was made by a newer Copydesk. Update Copydesk to use it."_s.arg(path));
    if (json[u"encoder_revision"] != pinnedEncoder().revision)
        throw Error(u"%1 was trained for another encoder, %2."_s.arg(path, json[u"encoder"].toString()));
    return json;
}

void writeDescription(const QString &path, QJsonObject json)
{
    json[u"format_version"] = FormatVersion;
    json[u"feature_version"] = FeatureVersion;
    json[u"encoder"] = pinnedEncoder().repository;
    json[u"encoder_revision"] = pinnedEncoder().revision;
    writeFile(path, jsonLine(json));
}

QJsonObject fitJson(const models::LinearFit &fit)
{
    return {{u"intercept"_s, fit.intercept}, {u"coefficients"_s, jsonArray(fit.coefficients)}};
}

models::LinearFit fitFrom(const QJsonValue &json)
{
    return {json[u"intercept"].toDouble(), numbersFrom(json[u"coefficients"])};
}

} // namespace

QString shippedModelFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../share/copydesk/model"_s);
}

Model loadModel(const QString &folder)
{
    const QJsonObject json = readDescription(folder + DescriptionFile);
    if (json[u"weights_md5"] != checksumOf(readFile(folder + WeightsFile)))
        refuseAsDamaged(folder + WeightsFile);

    Model model{
        .encoderLayers =
            listFrom(json[u"encoder_layers"], [](const QJsonValue &layer) { return layer.toInt(); }),
        .provenance = json[u"provenance"].toString(),
        .networks = models::Networks::load((folder + WeightsFile).toStdString()),
        .peers = listFrom(json[u"peers"], peersFromJson),
        .fewestWords = json[u"fewest_words"].toInt(),
        .mostWords = json[u"most_words"].toInt(),
        .dwell = loadGeneralDwell(folder),
    };
    for (const MeasureInfo &measure : measures()) {
        const QJsonValue entry = json[u"measures"][measure.key];
        if (!entry.isObject() || model.peers.empty())
            refuseAsDamaged(folder + DescriptionFile);
        model.glm.coefficients[measure.id] = entry[u"coefficient"].toDouble();
        model.glm.means[measure.id] = entry[u"mean"].toDouble();
        model.ranges[measure.id] = {numbersFrom<5>(entry[u"half_widths"])};
    }
    return model;
}

void saveModel(const Model &model, const QString &folder)
{
    QJsonObject entries;
    for (const MeasureInfo &measure : measures()) {
        entries[measure.key] =
            QJsonObject{{u"coefficient"_s, model.glm.coefficients[measure.id]},
                        {u"mean"_s, model.glm.means[measure.id]},
                        {u"half_widths"_s, jsonArray(model.ranges[measure.id].halfWidths)}};
    }
    const std::string weights = model.networks.fileBytes();
    writeFile(folder + WeightsFile, weights);
    saveGeneralDwell(model.dwell, folder);
    writeDescription(
        folder + DescriptionFile,
        {
            {u"encoder_layers"_s, jsonArray(model.encoderLayers)},
            {u"provenance"_s, model.provenance},
            {u"weights_md5"_s, checksumOf(weights)},
            {u"measures"_s, entries},
            {u"peers"_s, jsonArray(model.peers, [](const Peers &peers) { return toJson(peers); })},
            {u"fewest_words"_s, model.fewestWords},
            {u"most_words"_s, model.mostWords},
        });
}

GeneralDwell loadGeneralDwell(const QString &folder)
{
    const QString path = (QFile::exists(folder + DwellFile) ? folder : shippedModelFolder()) + DwellFile;
    const QJsonObject json = readDescription(path);
    GeneralDwell dwell{fitFrom(json[u"headline"]), fitFrom(json[u"body"])};
    if (dwell.body.coefficients.size() != 2)
        refuseAsDamaged(path);
    return dwell;
}

void saveGeneralDwell(const GeneralDwell &dwell, const QString &folder)
{
    writeDescription(folder + DwellFile,
                     {{u"headline"_s, fitJson(dwell.headline)}, {u"body"_s, fitJson(dwell.body)}});
}

} // namespace copydesk
