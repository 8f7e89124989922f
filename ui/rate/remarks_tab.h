#pragma once

#include "ui/rate/submissions_tab.h"

namespace copydesk {

/// Everyone's notes and reasons for skipping.
class RemarksTab : public SubmissionsTab
{
    Q_OBJECT

public:
    explicit RemarksTab(Workspace &workspace, QWidget *parent = nullptr);

protected:
    void refresh() override;
    Report::Section tableOf(const std::vector<ListedSubmission> &submissions) const override;
};

} // namespace copydesk
