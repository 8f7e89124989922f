#pragma once

#include "core/library/drafts.h"

#include <QMenu>

namespace copydesk {

class DraftEditor;
class DraftKeeper;

/// The latest drafts, and the way to all of them.
class DraftsMenu : public QMenu
{
    Q_OBJECT

public:
    DraftsMenu(const DraftEditor &editor, DraftKeeper &keeper, QWidget *parent);

private:
    void fill(const std::vector<DraftSummary> &drafts);

    const DraftEditor &m_editor;
    DraftKeeper &m_keeper;
};

} // namespace copydesk
