#pragma once

#include "core/library/models.h"

#include <QMap>

namespace copydesk {

/// A model of any kind as one file: what a library stores, and what desks exchange. It holds data only,
/// under a checksum, and names the format, features and encoder that it was made for.
struct ModelFile {
    ModelKind kind = ModelKind::Aspects;
    QString description; ///< One line on what it learned from.
    Report report;       ///< How it fared.
    /// JSON or safetensors, by file name. See models::tensorsFromBytes.
    QMap<QString, QByteArray> parts;

    QByteArray bytes() const;
    /// Throws Error, which calls the file `name`, if it is damaged, newer or for another encoder.
    static ModelFile fromBytes(QByteArrayView bytes, const QString &name);
    /// The same, from a file. One that is no model is refused unread.
    static ModelFile read(const QString &path);

    /// Of the parts alone, so that one model is one version however it is described.
    qint64 fingerprint() const;
};

/// Adds a version, without making it active, and returns its key.
qint64 storeModel(Database &database, const ModelFile &file);
/// Throws Error if that version is not stored, or fromBytes() refuses it.
ModelFile storedModel(Database &database, qint64 key);

/// Adds the versions of the format, the features and the encoder.
QJsonObject stamped(QJsonObject json);
/// Throws Error unless this Copydesk can use what bears that stamp.
void checkStamp(const QJsonObject &json, const QString &name);
[[noreturn]] void refuseAsDamaged(const QString &name);

} // namespace copydesk
