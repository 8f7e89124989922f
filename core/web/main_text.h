#pragma once

#include "core/web/outline.h"

namespace copydesk {

/// The paragraphs of the story on a whole page. `headline` is left out of them.
QStringList mainTextOf(const Outline &page, const QString &headline);

/// For each block of HTML that is all meant as story, whether it is a caption, an advert or a bare link.
std::vector<bool> furnitureIn(const Outline &fragment);

} // namespace copydesk
