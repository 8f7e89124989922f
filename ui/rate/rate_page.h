#pragma once

#include "ui/page.h"

#include <vector>

class QTabBar;

namespace copydesk {

class QueueTab;
class TeamTab;

/// Rating, which is blind, and apart from it the tabs where a lead sees everyone's work.
class RatePage : public Page
{
    Q_OBJECT

public:
    explicit RatePage(Workspace &workspace, QWidget *parent = nullptr);

    void rate(const std::vector<qint64> &texts);
    void assign(const std::vector<qint64> &texts);

protected:
    /// Each tab sees to its own.
    void refresh() override {}

private:
    QTabBar *m_tabs;
    QueueTab *m_queue;
    TeamTab *m_team;
};

} // namespace copydesk
