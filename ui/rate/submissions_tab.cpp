#include "ui/rate/submissions_tab.h"

#include "core/library/texts.h"
#include "ui/rate/article_view.h"
#include "ui/rate/panes.h"
#include "ui/rate/row_list.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace copydesk {

SubmissionsTab::SubmissionsTab(Workspace &workspace, const char *name, const QString &whenEmpty,
                               QWidget *parent)
    : RateTab(workspace, parent)
    , m_search(new QLineEdit)
    , m_list(new RowList(name, 1, whenEmpty))
    , m_detail(new QFrame)
    , m_detailLayout(layOutAsCard(m_detail))
    , m_article(new ArticleView)
    , m_remarks(new QTextEdit)
{
    const QString prefix = QString::fromLatin1(name);
    m_search->setObjectName(prefix + u"Search"_s);
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Search headlines, names and remarks"));
    m_search->setClearButtonEnabled(true);
    m_article->setObjectName(prefix + u"Article"_s);
    m_article->scrollFrom(m_list);
    m_remarks->setObjectName(prefix + u"InFull"_s);
    m_remarks->setAccessibleName(tr("Remarks"));
    m_remarks->setReadOnly(true);
    m_remarks->setFrameShape(QFrame::NoFrame);
    m_remarks->setFixedHeight(fontMetrics().lineSpacing() * 5);
    setFocusProxy(m_list);

    auto *listCard = new QFrame;
    QVBoxLayout *listLayout = layOutAsCard(listCard);
    listLayout->addWidget(m_search);
    listLayout->addWidget(m_list);
    m_detailLayout->addWidget(m_article, 1);
    m_detailLayout->addWidget(m_remarks);
    layOutSideBySide(this, prefix + u"Panes"_s, {{listCard, 700}, {m_detail, 570}});
    m_detail->hide();

    addCommand(addAction(tr("Search"), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus)));
    connect(m_search, &QLineEdit::textChanged, this, &SubmissionsTab::presentMatches);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &RowList::choiceChanged, this, &SubmissionsTab::presentChoice);
}

void SubmissionsTab::setSubmissions(const std::vector<ListedSubmission> &submissions)
{
    m_all.assign(submissions.rbegin(), submissions.rend());
    m_search->setVisible(!m_all.empty());
    presentMatches();
}

const ListedSubmission *SubmissionsTab::chosen() const
{
    return m_list->chosenIn(m_matches);
}

void SubmissionsTab::presentMatches()
{
    const QString sought = m_search->text().trimmed();
    m_matches.clear();
    std::ranges::copy_if(m_all, std::back_inserter(m_matches), [&](const ListedSubmission &submission) {
        return !QStringList{submission.headline(), submission.rater, submission.sheet.remarks()}
                    .filter(sought, Qt::CaseInsensitive)
                    .isEmpty();
    });
    m_list->setTable(tableOf(m_matches), m_all.empty() ? QString() : tr("Nothing matches."));
}

void SubmissionsTab::presentChoice()
{
    const ListedSubmission *submission = chosen();
    m_detail->setVisible(submission != nullptr);
    if (submission == nullptr || std::exchange(m_shownDigest, submission->digest) == submission->digest)
        return;
    m_remarks->setPlainText(submission->sheet.remarkLines().join(u'\n'));
    m_remarks->setVisible(!m_remarks->document()->isEmpty());
    read([text = submission->text](Database &database) { return loadText(database, text); },
         [this, notes = submission->sheet.notes](const Article &article) {
             m_article->setArticle(article);
             m_article->setNotes(notes);
         });
}

} // namespace copydesk
