#pragma once

#include "ui/rate/interlude.h"
#include "ui/rate/rate_tab.h"
#include "ui/rate/rater_bar.h"
#include "ui/rate/rating_session.h"

#include <QDate>

class QStackedWidget;

namespace copydesk {

class Notice;
class RatingView;

/// Where a rater works: the next article, or why there is none.
class QueueTab : public RateTab
{
    Q_OBJECT

public:
    explicit QueueTab(Workspace &workspace, QWidget *parent = nullptr);

    RatingSession &session() { return m_session; }
    /// The page shows it beside its tabs.
    QWidget *raterBar() const { return m_raterBar; }

protected:
    void refresh() override { m_session.refresh(); }

private:
    RaterBar::Commands makeDeskCommands();
    void present();
    Interlude::Offer currentOffer();
    Interlude::Offer offerAtTheEnd();
    void sendRatings();
    bool advisesRest() const;

    RatingSession m_session;
    RaterBar::Commands m_deskCommands;
    RaterBar *m_raterBar;
    Notice *m_problem;
    QStackedWidget *m_stack;
    RatingView *m_view;
    Interlude *m_interlude;
    std::pair<QString, QDate> m_keepsGoing; ///< Who has declined to stop, and when.
};

} // namespace copydesk
