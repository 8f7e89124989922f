#pragma once

#include "core/assessment/assessment.h"

#include <QJsonObject>

namespace copydesk {

/// The documented form of `score --format jsonl`. It leaves out the peers' distributions.
QJsonObject toJson(const Assessment &assessment);
QJsonObject toJson(const Peers &peers);
QJsonObject toJson(const DwellHistogram &estimate, const QString &basis);

/// Also reads the peers, where the object has them under "peers".
Assessment assessmentFromJson(const QJsonObject &json);
Peers peersFromJson(const QJsonValue &json);

} // namespace copydesk
