#pragma once

#include "core/formats/columns.h"

namespace copydesk {

/// What analytics tools call each DwellColumn.
Columns dwellColumns();

} // namespace copydesk
