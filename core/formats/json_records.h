#pragma once

#include "core/formats/columns.h"
#include "core/formats/records.h"

#include <memory>

namespace copydesk {

// In both, the fields of an object within a record are named "outer.inner".

/// An object to a line.
std::unique_ptr<Records> openJsonLines(const QString &path, const Columns &columns);

/// An array of objects, an object that holds one, or a single record. It is read whole.
std::unique_ptr<Records> openJson(const QString &path, const Columns &columns);

} // namespace copydesk
