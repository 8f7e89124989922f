#pragma once

#include "core/ratings/submissions.h"
#include "ui/rate/rate_tab.h"

namespace copydesk {

class RowList;

/// All that the desk's rater has handed in, with what they have since corrected.
class HistoryTab : public RateTab
{
    Q_OBJECT

public:
    explicit HistoryTab(Workspace &workspace, QWidget *parent = nullptr);

Q_SIGNALS:
    void correctionRequested(qint64 text);

protected:
    void refresh() override;

private:
    RowList *m_list;
    std::vector<ListedSubmission> m_submissions;
};

/// Everyone's notes and reasons for skipping.
class RemarksTab : public RateTab
{
    Q_OBJECT

public:
    explicit RemarksTab(Workspace &workspace, QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    RowList *m_list;
};

} // namespace copydesk
