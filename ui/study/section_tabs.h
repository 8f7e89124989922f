#pragma once

#include <QTabBar>

namespace copydesk {

class ReportView;

/// A tab for each section of a report. It shows which is in view, and scrolls to the one that is chosen.
class SectionTabs : public QTabBar
{
    Q_OBJECT

public:
    explicit SectionTabs(ReportView *view, QWidget *parent = nullptr);

    /// Call when the view has another report.
    void listSections();

private:
    void goTo(int section);
    void followScrolling();

    ReportView *m_view;
    bool m_isMoving = false; ///< So that neither the tabs nor the view answers the other's echo.
};

} // namespace copydesk
