#pragma once

#include "ui/check/draft_keeper.h"
#include "ui/check/live_scores.h"
#include "ui/menus.h"

#include <QWidget>

class QLabel;

namespace copydesk {

class DraftOpener;
class FindingBar;
class HeadlineComparison;
class Notice;
class ResultsPanel;
class Workspace;

/// Where an editor pastes a draft and sees its scores.
class CheckPage : public QWidget
{
    Q_OBJECT

public:
    /// Adds its commands to the menus.
    CheckPage(Workspace &workspace, const Menus &menus, QWidget *parent = nullptr);

    /// A path or a web address.
    void openDocument(const QString &source);
    void focusDraft();
    DraftKeeper &keeper() { return m_keeper; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *addCommands(const Menus &menus);
    void layOut(QLayout *commands);
    void connectEditor();
    void connectKeeper();

    void onDraftReplaced();
    void presentScores();
    void fillDraftsMenu(const std::vector<DraftSummary> &drafts);
    void chooseReportFile();
    void confirmDeletion();
    void copyArticle();
    void compareHeadlines();

    DraftEditor *m_editor;
    DraftOpener *m_opener;
    FindingBar *m_findings;
    ResultsPanel *m_results;
    Notice *m_problem;
    Notice *m_saveProblem;
    QLabel *m_extent;
    QLabel *m_saveState;
    QMenu *m_draftsMenu;
    QAction *m_saveReport = nullptr;
    HeadlineComparison *m_comparison = nullptr;
    DraftKeeper m_keeper;
    LiveScores m_scores;
};

} // namespace copydesk
