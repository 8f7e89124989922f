#pragma once

#include "core/evaluation/evaluation.h"

#include <QJsonObject>

namespace copydesk {

/// Markdown tables, which read well in a terminal and go into a model card as they are.
QString toText(const Evaluation &evaluation);
QJsonObject toJson(const Evaluation &evaluation);

} // namespace copydesk
