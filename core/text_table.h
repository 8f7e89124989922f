#pragma once

#include <QStringList>

namespace copydesk {

/// A Markdown table with its columns lined up. The first row is the header.
QString textTable(const QList<QStringList> &rows);

/// Text from a user's file, on one line and safe to show in a terminal.
QString printable(const QString &text);

} // namespace copydesk
