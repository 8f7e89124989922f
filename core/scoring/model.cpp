#include "core/scoring/model.h"

#include "core/assessment/assessment_json.h"
#include "core/digest.h"
#include "core/error.h"
#include "core/features/features.h"
#include "core/files.h"
#include "core/json.h"
#include "core/scoring/encoder_files.h"
#include "core/scoring/model_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto DescriptionFile = "model.json"_L1;
constexpr auto WeightsFile = "weights.safetensors"_L1;
constexpr auto DwellFile = "dwell.json"_L1;

/// Against damage, not against malice.
QString checksumOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

QString pathIn(const QString &folder, const QString &part)
{
    return folder + u'/' + part;
}

/// In a folder, a JSON file opens with a member that holds a checksum of the file without that member.
constexpr QByteArrayView SealOpening = R"({"checksum":")";

QByteArray sealed(const QByteArray &json)
{
    return SealOpening.toByteArray() + checksumOf(json).toLatin1() + "\"," + json.sliced(1);
}

/// The first release wrote no seal.
QByteArray readUnsealed(const QString &path)
{
    const QByteArray bytes = readFile(path);
    QByteArray json = bytes.startsWith(SealOpening) ? '{' + bytes.mid(bytes.indexOf(',') + 1) : bytes;
    if (json != bytes && sealed(json) != bytes)
        refuseAsDamaged(path);
    return json;
}

QJsonObject stampedJsonFrom(QByteArrayView bytes, const QString &name)
{
    const QJsonObject json = jsonObjectFrom(bytes);
    checkStamp(json, name);
    return json;
}

models::Networks networksFrom(QByteArrayView bytes, const QString &name)
{
    try {
        return models::Networks::fromBytes(viewOf(bytes));
    } catch (const std::runtime_error &) {
        refuseAsDamaged(name);
    }
}

QJsonObject fitJson(const models::LinearFit &fit)
{
    return {{u"intercept"_s, fit.intercept}, {u"coefficients"_s, jsonArray(fit.coefficients)}};
}

models::LinearFit fitFrom(const QJsonValue &json)
{
    return {json[u"intercept"].toDouble(), numbersFrom(json[u"coefficients"])};
}

QString dwellPathFor(const QString &folder)
{
    return pathIn(QFile::exists(pathIn(folder, DwellFile)) ? folder : shippedModelFolder(), DwellFile);
}

QByteArray dwellBytes(const GeneralDwell &dwell)
{
    return jsonLine(stamped({{u"headline"_s, fitJson(dwell.headline)}, {u"body"_s, fitJson(dwell.body)}}));
}

GeneralDwell dwellFrom(QByteArrayView bytes, const QString &name)
{
    const QJsonObject json = stampedJsonFrom(bytes, name);
    GeneralDwell dwell{fitFrom(json[u"headline"]), fitFrom(json[u"body"])};
    if (dwell.body.coefficients.size() != 2)
        refuseAsDamaged(name);
    return dwell;
}

} // namespace

QString shippedModelFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../share/copydesk/model"_s);
}

Model loadModel(const QString &folder)
{
    return modelFrom(readModel(folder), folder);
}

void saveModel(const Model &model, const QString &folder)
{
    const ModelFile file = fileOf(model);
    writeFile(pathIn(folder, WeightsFile), file.parts[WeightsFile]);
    for (const QLatin1StringView part : {DwellFile, DescriptionFile})
        writeFile(pathIn(folder, part), sealed(file.parts[part]));
}

ModelFile readModel(const QString &path)
{
    if (QFileInfo(path).isFile())
        return ModelFile::read(path);
    const QByteArray description = readUnsealed(pathIn(path, DescriptionFile));
    return {.description = jsonObjectFrom(QByteArrayView(description))[u"provenance"].toString(),
            .parts = {{DescriptionFile, description},
                      {WeightsFile, readFile(pathIn(path, WeightsFile))},
                      {DwellFile, readUnsealed(dwellPathFor(path))}}};
}

Model modelFrom(const ModelFile &file, const QString &name)
{
    if (file.kind != ModelKind::Aspects)
        throw Error(u"%1 is a %2 model, and does not score aspects."_s.arg(name, keyOf(file.kind)));
    const QJsonObject json = stampedJsonFrom(file.parts[DescriptionFile], pathIn(name, DescriptionFile));
    if (json[u"weights_md5"] != checksumOf(file.parts[WeightsFile]))
        refuseAsDamaged(pathIn(name, WeightsFile));

    Model model{
        .encoderLayers =
            listFrom(json[u"encoder_layers"], [](const QJsonValue &layer) { return layer.toInt(); }),
        .provenance = json[u"provenance"].toString(),
        .networks = networksFrom(file.parts[WeightsFile], pathIn(name, WeightsFile)),
        .peers = listFrom(json[u"peers"], peersFromJson),
        .fewestWords = json[u"fewest_words"].toInt(),
        .mostWords = json[u"most_words"].toInt(),
        .dwell = dwellFrom(file.parts[DwellFile], pathIn(name, DwellFile)),
    };
    for (const MeasureInfo &measure : measures()) {
        const QJsonValue entry = json[u"measures"][measure.key];
        if (!entry.isObject() || model.peers.empty())
            refuseAsDamaged(pathIn(name, DescriptionFile));
        model.glm.coefficients[measure.id] = entry[u"coefficient"].toDouble();
        model.glm.means[measure.id] = entry[u"mean"].toDouble();
        model.ranges[measure.id] = {numbersFrom<5>(entry[u"half_widths"])};
    }
    return model;
}

ModelFile fileOf(const Model &model)
{
    QJsonObject entries;
    for (const MeasureInfo &measure : measures()) {
        entries[measure.key] =
            QJsonObject{{u"coefficient"_s, model.glm.coefficients[measure.id]},
                        {u"mean"_s, model.glm.means[measure.id]},
                        {u"half_widths"_s, jsonArray(model.ranges[measure.id].halfWidths)}};
    }
    const QByteArray weights = QByteArray::fromStdString(model.networks.fileBytes());
    const QJsonObject description{
        {u"encoder_layers"_s, jsonArray(model.encoderLayers)},
        {u"provenance"_s, model.provenance},
        {u"weights_md5"_s, checksumOf(weights)},
        {u"measures"_s, entries},
        {u"peers"_s, jsonArray(model.peers, [](const Peers &peers) { return toJson(peers); })},
        {u"fewest_words"_s, model.fewestWords},
        {u"most_words"_s, model.mostWords},
    };
    return {.description = model.provenance,
            .parts = {{DescriptionFile, jsonLine(stamped(description))},
                      {WeightsFile, weights},
                      {DwellFile, dwellBytes(model.dwell)}}};
}

void tryOut(const Model &model, const QString &name)
{
    const auto isLayer = [](int layer) { return layer >= 1 && layer <= EncoderDepth; };
    try {
        const Scores scores =
            predict(model.networks, trialInput(EncoderWidth * model.encoderLayers.size())).scores;
        if (std::ranges::all_of(model.encoderLayers, isLayer) && std::isfinite(model.glm.quality(scores)))
            return;
    } catch (const std::exception &) {
        refuseAsDamaged(name);
    }
    refuseAsDamaged(name);
}

qint64 representationOf(const Model &model)
{
    const QString reading = jsonText({{u"encoder"_s, pinnedEncoder().revision},
                                      {u"layers"_s, jsonArray(model.encoderLayers)},
                                      {u"features"_s, FeatureVersion}});
    return digestOf(model.networks.flowBytes(), digestOf(reading));
}

GeneralDwell loadGeneralDwell(const QString &folder)
{
    const QString path = dwellPathFor(folder);
    return dwellFrom(readUnsealed(path), path);
}

void saveGeneralDwell(const GeneralDwell &dwell, const QString &folder)
{
    writeFile(pathIn(folder, DwellFile), sealed(dwellBytes(dwell)));
}

} // namespace copydesk
