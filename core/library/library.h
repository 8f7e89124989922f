#pragma once

#include "core/library/database.h"
#include "core/library/drafts.h"

namespace copydesk {

/// One newsroom's file, with a member for each kind of thing in it.
struct Library {
    explicit Library(const QString &path)
        : database(path)
    {
    }

    Database database;
    Drafts drafts{database};
};

} // namespace copydesk
