#pragma once

#include "core/formats/columns.h"
#include "core/formats/records.h"

#include <memory>

namespace copydesk {

/// Reads the visible sheet whose header has the most of the wanted columns.
std::unique_ptr<Records> openXlsx(const QString &path, const Columns &columns);

} // namespace copydesk
