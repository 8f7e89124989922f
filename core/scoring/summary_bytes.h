#pragma once

#include "models/aspects/summary.h"

#include <QByteArray>

namespace copydesk {

/// The size of each block, then its values in half precision.
QByteArray toBytes(const models::Summary &summary);
/// Empty if the bytes are damaged.
models::Summary summaryFromBytes(QByteArrayView bytes);

} // namespace copydesk
