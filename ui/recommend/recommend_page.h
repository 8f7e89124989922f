#pragma once

#include "core/library/click_logs.h"
#include "core/report/report.h"
#include "ui/page.h"

class QLabel;
class QToolButton;
class QStackedLayout;
class QTabBar;

namespace copydesk {

class Job;
class JobBar;
class Notice;
class ReaderView;
class ReportView;
class TrainingChoices;
class TrainingPanel;

/// Trains the recommender on the library's click log, and shows what minding quality gains and costs.
class RecommendPage : public Page
{
    Q_OBJECT

public:
    explicit RecommendPage(Workspace &workspace, QWidget *parent = nullptr);

    void openFiles(const QStringList &paths) override;

protected:
    void refresh() override;

private:
    struct State {
        ClickLogExtent log;
        qint64 model = 0;
        Report report;
        std::vector<ActiveReader> readers;
    };

    QWidget *makeInvitation();
    QWidget *makeWorkbench();
    QLayout *makeTabRow();
    void showState(const State &state);
    void enableActions();
    Job *startJob(const QStringList &arguments);
    void train();
    void exportLists();
    void openSample();

    Notice *m_notice;
    JobBar *m_jobBar;
    QStackedLayout *m_states;
    QLabel *m_extent;
    Notice *m_simulated;
    TrainingChoices *m_choices;
    QToolButton *m_train;
    TrainingPanel *m_training;
    QTabBar *m_tabs;
    QToolButton *m_import;
    QToolButton *m_export;
    QToolButton *m_exportReport;
    ReportView *m_report;
    ReaderView *m_reader;
    State m_state{.model = -1};
};

} // namespace copydesk
