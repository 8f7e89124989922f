#pragma once

#include "core/formats/table.h"

namespace copydesk {

void readJsonLines(const QString &path, const Columns &columns, const RowVisitor &visit);

} // namespace copydesk
