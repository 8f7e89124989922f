#pragma once

#include "core/documents/document.h"

namespace copydesk {

/// Throws Error, which says so if it is a scan or is locked.
Document readPdf(const QByteArray &bytes, const QString &name);

} // namespace copydesk
