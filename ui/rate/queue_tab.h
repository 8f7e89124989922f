#pragma once

#include "ui/rate/rate_tab.h"
#include "ui/rate/rating_session.h"

#include <QDate>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QToolButton;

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
    /// Who is rating and how far they are, with their files. The page shows it beside its tabs.
    QWidget *raterBar() const { return m_raterBar; }

protected:
    void refresh() override { m_session.refresh(); }

private:
    void fillRaterBar();
    QWidget *makeInterlude();
    void present();
    void presentInterlude();
    void offer(const QString &title, const QString &text, const QString &verb,
               const std::function<void()> &act);
    void sendRatings();
    bool advisesRest() const;

    RatingSession m_session;
    QWidget *m_raterBar;
    QLabel *m_tally;
    QAction *m_rename = nullptr;
    QAction *m_dropChosen = nullptr;
    QAction *m_send = nullptr;
    Notice *m_problem;
    QStackedWidget *m_stack;
    RatingView *m_view;
    QLabel *m_title;
    QLabel *m_text;
    QLineEdit *m_name;
    QPushButton *m_button;
    QToolButton *m_back = nullptr;
    std::function<void()> m_offered;
    std::pair<QString, QDate> m_keepsGoing; ///< Who has declined to stop, and when.
};

} // namespace copydesk
