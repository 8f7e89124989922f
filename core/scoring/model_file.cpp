#include "core/scoring/model_file.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/features/features.h"
#include "core/files.h"
#include "core/json.h"
#include "core/scoring/encoder_files.h"
#include "core/scoring/model.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int ModelFormatVersion = 1;
/// A line of this, a line of checksum over the rest, a line of JSON, and then the parts in order.
constexpr QByteArrayView ModelSignature = "Copydesk model\n";

QByteArray checksumLine(QByteArrayView contents)
{
    return digestText(digestOf(viewOf(contents))).toLatin1() + '\n';
}

/// Empty if no line ends there.
QByteArrayView takeLine(QByteArrayView &bytes)
{
    const QByteArrayView line = bytes.first(bytes.indexOf('\n') + 1);
    bytes = bytes.sliced(line.size());
    return line;
}

} // namespace

QByteArray ModelFile::bytes() const
{
    QJsonArray contents;
    QByteArray data;
    for (const auto &[name, part] : parts.asKeyValueRange()) {
        contents.append(QJsonObject{{u"name"_s, name}, {u"size"_s, part.size()}});
        data += part;
    }
    data.prepend(jsonLine(stamped({{u"kind"_s, keyOf(kind)},
                                   {u"description"_s, description},
                                   {u"report"_s, toJson(report)},
                                   {u"parts"_s, contents}})));
    return ModelSignature.toByteArray() + checksumLine(data) + data;
}

ModelFile ModelFile::fromBytes(QByteArrayView bytes, const QString &name)
{
    if (takeLine(bytes) != ModelSignature)
        throw Error(u"%1 is damaged, or is not a Copydesk model. Export the model again."_s.arg(name));
    if (const QByteArrayView checksum = takeLine(bytes); checksum != checksumLine(bytes))
        refuseAsDamaged(name);
    const QJsonObject header = jsonObjectFrom(takeLine(bytes));
    checkStamp(header, name);

    const auto *const kind =
        std::ranges::find(ModelKinds, header[u"kind"].toString(), [](ModelKind each) { return keyOf(each); });
    if (kind == ModelKinds.end())
        throw Error(u"%1 is a kind of model that needs a newer Copydesk."_s.arg(name));
    ModelFile file{*kind, header[u"description"].toString(), reportFromJson(header[u"report"].toObject())};
    const QJsonArray contents = header[u"parts"].toArray();
    for (const QJsonValueConstRef part : contents) {
        const qint64 size = part[u"size"].toInteger(-1);
        if (size < 0 || size > bytes.size())
            refuseAsDamaged(name);
        file.parts.insert(part[u"name"].toString(), bytes.first(size).toByteArray());
        bytes = bytes.sliced(size);
    }
    return file;
}

ModelFile ModelFile::read(const QString &path)
{
    constexpr qint64 MostMegabytes = 900; // What SQLite can hold in one value.
    const auto file = openForReading(path);
    if (file->size() > MostMegabytes * 1'000'000)
        throw Error(u"%1 is too large to be a Copydesk model, which has at most %2 MB."_s.arg(path).arg(
            MostMegabytes));
    return fromBytes(file->peek(ModelSignature.size()) == ModelSignature ? file->readAll() : QByteArray(),
                     path);
}

qint64 ModelFile::fingerprint() const
{
    qint64 digest = 0;
    for (const QByteArray &part : parts)
        digest = digestOf(viewOf(part), digest);
    return digest;
}

qint64 storeModel(Database &database, const ModelFile &file)
{
    return addModel(database, file.kind, file.fingerprint(), file.description, file.report, file.bytes());
}

ModelFile storedModel(Database &database, qint64 key)
{
    return ModelFile::fromBytes(modelFile(database, key), versionName(key));
}

QJsonObject stamped(QJsonObject json)
{
    json[u"format_version"] = ModelFormatVersion;
    json[u"feature_version"] = FeatureVersion;
    json[u"encoder"] = pinnedEncoder().repository;
    json[u"encoder_revision"] = pinnedEncoder().revision;
    return json;
}

void checkStamp(const QJsonObject &json, const QString &name)
{
    if (!json.contains(u"format_version"))
        refuseAsDamaged(name);
    if (json[u"format_version"].toInt() > ModelFormatVersion
        || json[u"feature_version"].toInt() > FeatureVersion)
        throw Error(u"%1 was made by a newer Copydesk. Update Copydesk to use it."_s.arg(name));
    if (json[u"encoder_revision"] != pinnedEncoder().revision)
        throw Error(u"%1 was trained for another encoder, %2. Train the model again."_s.arg(
            name, json[u"encoder"].toString()));
}

void refuseAsDamaged(const QString &name)
{
    if (name.startsWith(shippedModelFolder()))
        throw Error(
            u"%1 is damaged. Install Copydesk again: your libraries will not be touched."_s.arg(name));
    throw Error(u"%1 is damaged. Restore it from a copy, or train the model again."_s.arg(name));
}

} // namespace copydesk
