#pragma once

#include "core/library/imports.h"

namespace copydesk {

/// "Articles", "Reading times" and so on.
QString nameOf(ImportKind kind);

/// A file's name without its folder, or a web address.
QString shortNameOf(const QString &source);

/// An importer's message without the folders of its sources, or the options that the window has controls for.
QString forWindow(QString message, const QStringList &sources);

} // namespace copydesk
