#pragma once

#include "ui/check/draft_keeper.h"
#include "ui/check/live_scores.h"
#include "ui/page.h"

class QLabel;

namespace copydesk {

class DraftOpener;
class DraftsMenu;
class FindingBar;
class HeadlineComparison;
class Notice;
class ResultsPanel;
class SearchBar;

/// Where an editor pastes a draft and sees its scores.
class CheckPage : public Page
{
    Q_OBJECT

public:
    explicit CheckPage(Workspace &workspace, QWidget *parent = nullptr);

    /// The ways to begin a draft, which work from any page.
    const QList<QAction *> &fileCommands() const { return m_fileCommands; }

    /// A path or a web address.
    void openFiles(const QStringList &paths) override;
    void focusDraft();
    DraftKeeper &keeper() { return m_keeper; }

Q_SIGNALS:
    /// The user has asked for a draft, perhaps from another page.
    void wanted();
    /// Of any kind.
    void filesArrived(const QStringList &paths);

protected:
    void refresh() override {}

private:
    QLayout *addCommands();
    void layOut(QLayout *commands);
    void connectEditor();
    void connectKeeper();

    void onDraftReplaced();
    void presentScores();
    void chooseFiles();
    void chooseReportFile();
    void deleteDraft();
    void copyArticle();
    void compareHeadlines();

    DraftEditor *m_editor;
    DraftOpener *m_opener;
    FindingBar *m_findings;
    SearchBar *m_search;
    ResultsPanel *m_results;
    Notice *m_problem;
    Notice *m_saveProblem;
    Notice *m_deleted;
    QLabel *m_extent;
    QLabel *m_saveState;
    QList<QAction *> m_fileCommands;
    QAction *m_saveReport = nullptr;
    HeadlineComparison *m_comparison = nullptr;
    DraftKeeper m_keeper;
    LiveScores m_scores;
    DraftsMenu *m_draftsMenu;
};

} // namespace copydesk
