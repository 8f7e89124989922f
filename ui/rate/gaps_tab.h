#pragma once

#include "core/ratings/gaps.h"
#include "ui/rate/rate_tab.h"

class QButtonGroup;
class QFrame;
class QLabel;

namespace copydesk {

class ArticleView;
class RowList;

/// Where raters are two points or more apart, with the article, for the lead to settle.
class GapsTab : public RateTab
{
    Q_OBJECT

public:
    explicit GapsTab(Workspace &workspace, QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    QLayout *makeVerdicts();
    void presentChoice();
    void settle(int mark);

    QLabel *m_summary;
    RowList *m_list;
    QFrame *m_detail;
    ArticleView *m_article;
    QLabel *m_question;
    QLabel *m_marks;
    QLabel *m_anchors;
    QButtonGroup *m_verdicts;
    std::vector<Gap> m_gaps;
    qint64 m_shownText = 0;
};

} // namespace copydesk
