#pragma once

#include <QStringList>

class QMimeData;

namespace copydesk {

/// The local files and folders in a drag, or on the clipboard.
QStringList localFilesIn(const QMimeData &data);

/// The key of the page that should open these, when they reach the page `inView`. It goes by their names.
QString pageForFiles(const QStringList &paths, const QString &inView);

} // namespace copydesk
