#pragma once

#include <QString>

#include <vector>

namespace copydesk {

class Page;
class Workspace;

struct PageInfo {
    QString key; ///< Also the name of its icon and of its page in the manual.
    QString name;
    /// Null for Check, which is there from the start.
    Page *(*make)(Workspace &workspace);
};

/// In the order of the navigation bar.
const std::vector<PageInfo> &pages();

} // namespace copydesk
