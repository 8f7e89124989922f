#pragma once

#include <QUrl>

#include <vector>

namespace copydesk {

struct ManualPage {
    QUrl address;
    QString title;
    QString text; ///< Without markup or line ends, for searching.
};

/// The index, and then the pages that it links to, in its order and by the names that it gives them.
const std::vector<ManualPage> &manualPages();

/// Where a link from a page of docs/ leads.
QUrl manualAddress(const QString &link);

/// What a link puts after "#" to reach this heading, as on GitHub.
QString anchorOf(const QString &heading);

} // namespace copydesk
