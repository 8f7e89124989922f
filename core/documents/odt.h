#pragma once

#include "core/documents/document.h"

namespace copydesk {

class ZipFile;

/// The main text of an OpenDocument file, with its tracked changes accepted. Throws Error.
Document readOdt(const ZipFile &archive, const QString &name);

} // namespace copydesk
