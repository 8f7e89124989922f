#pragma once

#include "core/formats/columns.h"
#include "core/formats/records.h"

#include <memory>

namespace copydesk {

std::unique_ptr<Records> openParquet(const QString &path, const Columns &columns);

} // namespace copydesk
