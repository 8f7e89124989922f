#pragma once

#include <QString>

#include <vector>

class QWidget;

namespace copydesk {

class Workspace;

struct PageInfo {
    QString key; ///< Also the name of its icon.
    QString name;
    /// Null for Check, which is there from the start.
    QWidget *(*make)(Workspace &workspace);
};

/// In the order of the navigation bar.
const std::vector<PageInfo> &pages();

} // namespace copydesk
