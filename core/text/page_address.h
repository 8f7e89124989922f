#pragma once

#include <QString>

namespace copydesk {

/// A URL less all that does not tell one page from another: the scheme, "www", AMP's marks, tracking
/// parameters, the fragment and the last slash.
struct PageAddress {
    QString site; ///< Empty for a bare path, which matches any site.
    QString page; ///< The path and what is left of the query. Empty for a home page.

    static PageAddress of(const QString &url);
};

} // namespace copydesk
