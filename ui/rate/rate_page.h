#pragma once

#include "ui/page.h"

#include <vector>

class QStackedWidget;
class QTabBar;

namespace copydesk {

class Notice;
class QueueTab;
class RateTab;
class TeamTab;

/// Rating, which is blind, and apart from it the tabs where a lead sees everyone's work.
class RatePage : public Page
{
    Q_OBJECT

public:
    explicit RatePage(Workspace &workspace, QWidget *parent = nullptr);

    void openFiles(const QStringList &paths) override;
    void rate(const std::vector<qint64> &texts);
    void assign(const std::vector<qint64> &texts);

protected:
    /// Each tab sees to its own.
    void refresh() override {}

private:
    void addTab(const QString &name, RateTab *tab);
    void showTab(int index);
    void notify(const QString &message, bool isFailure);

    QTabBar *m_tabs;
    Notice *m_notice;
    QStackedWidget *m_stack;
    QueueTab *m_queue;
    TeamTab *m_team;
};

} // namespace copydesk
