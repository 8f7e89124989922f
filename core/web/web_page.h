#pragma once

#include "core/documents/document.h"

namespace copydesk {

/// The headline, the main text and the details of a whole page, with its bylines and the like still in.
/// Throws Error, with a clause that says why, if it is past the limits.
Document readWebPage(QByteArrayView html, const QByteArray &contentType = {});

} // namespace copydesk
