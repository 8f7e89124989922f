#pragma once

#include "core/web/outline.h"

namespace copydesk {

/// `names` are the element's classes, id, role and itemprop. It goes by the words that web authors at
/// large use, and knows no site.
Purpose purposeOf(std::string_view tag, std::string_view names);

} // namespace copydesk
