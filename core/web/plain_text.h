#pragma once

#include <QStringList>

namespace copydesk {

/// An article's body from a table's cell or a feed's item, which may hold HTML, entities or WordPress's
/// shortcodes. Captions and adverts that its markup names are left out. Plain text comes back as it is.
QString plainTextOf(const QString &cell);

/// The lines of pasted rich text that its markup shows to be captions, adverts or bare links.
QStringList linesAsideIn(const QString &html);

} // namespace copydesk
