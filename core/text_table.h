#pragma once

#include <QStringList>

namespace copydesk {

/// A Markdown table with its columns lined up. The first row is the header.
QString textTable(const QList<QStringList> &rows);

} // namespace copydesk
