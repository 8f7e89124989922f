#pragma once

#include "core/documents/document.h"

namespace copydesk {

class ZipFile;

/// The main text of a Word file, with its tracked changes accepted. Throws Error.
Document readDocx(const ZipFile &archive, const QString &name);

} // namespace copydesk
