#pragma once

#include "core/ratings/submissions.h"
#include "core/report/report.h"
#include "ui/rate/rate_tab.h"

class QBoxLayout;
class QFrame;
class QLineEdit;
class QTextEdit;

namespace copydesk {

class ArticleView;
class RowList;

/// A list of submissions that can be searched, beside the chosen one's article and remarks.
class SubmissionsTab : public RateTab
{
    Q_OBJECT

protected:
    /// The list's second column is its wide one.
    SubmissionsTab(Workspace &workspace, const char *name, const QString &whenEmpty, QWidget *parent);

    virtual Report::Section tableOf(const std::vector<ListedSubmission> &submissions) const = 0;

    /// Oldest first. They are listed the other way round.
    void setSubmissions(const std::vector<ListedSubmission> &submissions);
    const ListedSubmission *chosen() const;
    RowList &list() const { return *m_list; }
    /// Under the article and the remarks.
    QBoxLayout &detailLayout() const { return *m_detailLayout; }

private:
    void presentMatches();
    void presentChoice();

    QLineEdit *m_search;
    RowList *m_list;
    QFrame *m_detail;
    QBoxLayout *m_detailLayout;
    ArticleView *m_article;
    QTextEdit *m_remarks;
    std::vector<ListedSubmission> m_all;
    std::vector<ListedSubmission> m_matches;
    qint64 m_shownDigest = 0;
};

} // namespace copydesk
