#pragma once

#include "core/report/report.h"

#include <QDateTime>

namespace copydesk {

class Database;

enum class ModelKind : std::uint8_t { Aspects, Dwell, Recommender };

inline constexpr std::array ModelKinds{ModelKind::Aspects, ModelKind::Dwell, ModelKind::Recommender};

/// Says why a model that was active had to be set aside, until the user chooses one.
inline constexpr QLatin1StringView ModelNoticeSetting("model.notice");

QString keyOf(ModelKind kind);

/// One of the models that a library has used or made.
struct ModelVersion {
    qint64 key = 0;
    ModelKind kind = ModelKind::Aspects;
    QDateTime madeAt;
    QString description;
    Report report;
    bool isStored = false; ///< If not, it lies outside the library, as the shipped one does.
    bool isActive = false;
};

/// Latest first.
std::vector<ModelVersion> modelVersions(Database &database);
/// Throws Error if there is none.
ModelVersion modelVersion(Database &database, qint64 key);

/// 0 if there is none.
qint64 activeModel(Database &database, ModelKind kind);
void setActiveModel(Database &database, ModelKind kind, qint64 key);

/// The same as a choice of the user's, or of training: it ends any notice, and remembers the model before.
void makeActive(Database &database, ModelKind kind, qint64 key);
/// Frees the room of the scores by aspect models other than the active one and the one before it.
void dropStaleScores(Database &database);

/// "Version 3 of the library's models", for messages.
QString versionName(qint64 key);

/// Returns the version's key, which is an earlier one's if the library has this model already.
/// `file` is empty for a model that lies outside.
qint64 addModel(Database &database, ModelKind kind, qint64 fingerprint, const QString &description,
                const Report &report, QByteArrayView file);

/// Empty for a model that lies outside.
QByteArray modelFile(Database &database, qint64 key);

} // namespace copydesk
