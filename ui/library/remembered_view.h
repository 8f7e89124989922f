#pragma once

#include "core/library/view.h"

/// The list and the order in which a library was left. Filters are not kept: they would hide what comes next.
namespace copydesk {

View rememberedView(const QString &libraryPath);
void rememberView(const QString &libraryPath, const View &view);

} // namespace copydesk
